package shell

import (
	"strings"

	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// These commands read what a server keeps under /zookeeper.

func (r *runner) config() error {
	response, err := r.call(proto.Request{Op: proto.OpGetData, Path: proto.ConfigNode, Watch: r.has('w')})
	if err != nil {
		return err
	}
	if r.has('c') {
		r.println(clientConfig(asText(response.Data)))
	} else {
		r.println(asText(response.Data))
	}
	r.printStatIfAsked(response)
	return nil
}

// clientConfig turns lines such as "server.1=host:2888:3888:participant;0.0.0.0:2181" into a connect string.
func clientConfig(config string) string {
	var version string
	var addresses []string
	for line := range strings.Lines(config) {
		key, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		if key == "version" {
			version = value
		} else if strings.HasPrefix(key, "server.") {
			_, address, _ := strings.Cut(value, ";")
			addresses = append(addresses, address)
		}
	}
	return version + " " + strings.Join(addresses, ",")
}

func (r *runner) listQuota() error {
	path := r.words[1]
	limits, stats := "/zookeeper/quota"+path+"/zookeeper_limits", "/zookeeper/quota"+path+"/zookeeper_stats"
	r.println("absolute path is " + limits)
	var found []string
	for _, node := range []string{limits, stats} {
		response, err := r.call(proto.Request{Op: proto.OpGetData, Path: node})
		if response.Err == proto.NoNode {
			return failure("quota for " + path + " does not exist.")
		} else if err != nil {
			return err
		}
		found = append(found, asText(response.Data))
	}
	r.println("Output quota for " + path + " " + found[0])
	r.println("Output stat for " + path + " " + found[1])
	return nil
}
