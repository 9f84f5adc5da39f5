package shell

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/zkplayground/zkplayground/internal/base/text"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

func (r *runner) create() error {
	mode, ttl, err := r.createMode()
	if err != nil {
		return err
	}
	acl := proto.OpenACL
	if len(r.words) > 3 {
		acl = r.parseACL(r.words[3])
	}
	response, err := r.call(proto.Request{Op: mode.Op(), Path: r.words[1], Data: r.data(2), ACL: acl, Mode: mode, TTL: ttl})
	if refusal, ok := errors.AsType[keeperError](err); ok && refusal.code == proto.InvalidACL {
		r.println(refusal.javaMessage())
	}
	if err == nil {
		r.println("Created " + response.Path)
	}
	return err
}

func (a arguments) createMode() (proto.CreateMode, int64, error) {
	ephemeral, sequential, container := a.has('e'), a.has('s'), a.has('c')
	switch {
	case container && (ephemeral || sequential):
		return 0, 0, failure("-c cannot be combined with -s or -e. Containers cannot be ephemeral or sequential.")
	case a.has('t'):
		return a.modeWithTTL()
	case container:
		return proto.Container, 0, nil
	case ephemeral && sequential:
		return proto.EphemeralSequential, 0, nil
	case ephemeral:
		return proto.Ephemeral, 0, nil
	case sequential:
		return proto.PersistentSequential, 0, nil
	}
	return proto.Persistent, 0, nil
}

func (a arguments) modeWithTTL() (proto.CreateMode, int64, error) {
	ttl, err := strconv.ParseInt(a.options['t'], 10, 64)
	switch {
	case err != nil:
		return 0, 0, failure("-t argument must be a long value")
	case a.has('e'):
		return 0, 0, failure("TTLs cannot be used with Ephemeral znodes")
	case a.has('c'):
		return 0, 0, failure("TTLs cannot be used with Container znodes")
	case ttl <= 0 || ttl > proto.MaxTTL:
		return 0, 0, failure(fmt.Sprint("ttl must be positive and cannot be larger than: ", int64(proto.MaxTTL)))
	case a.has('s'):
		return proto.PersistentSequentialWithTTL, ttl, nil
	}
	return proto.PersistentWithTTL, ttl, nil
}

func (r *runner) set() error {
	version, err := r.expectedVersion()
	if err != nil {
		return err
	}
	if len(r.words) > 3 {
		r.setHint(text.M("zkcli.hint.set", "word", r.words[3]))
	}
	response, err := r.call(proto.Request{Op: proto.OpSetData, Path: r.words[1], Data: r.data(2), Version: version})
	r.printStatIfAsked(response)
	return err
}

func (r *runner) delete() error {
	if len(r.words) > 2 {
		r.warn("'delete path [version]' has been deprecated. Please use 'delete [-v version] path' instead.")
		r.setHint(text.M("zkcli.hint.delete", "word", r.words[2]))
	}
	version, err := r.expectedVersion()
	if err != nil {
		return err
	}
	_, err = r.call(proto.Request{Op: proto.OpDelete, Path: r.words[1], Version: version})
	return err
}

// deleteAll lists the subtree breadth first, then deletes it from the end of that list, a batch to a multi.
func (r *runner) deleteAll() error {
	batchSize := int64(1000)
	if r.has('b') {
		var err error
		if batchSize, err = strconv.ParseInt(r.options['b'], 10, 32); err != nil {
			return failure("-b argument must be an int value")
		}
	}
	deletes := []proto.Request{{Op: proto.OpDelete, Path: r.words[1], Version: proto.AnyVersion}}
	for i := 0; i < len(deletes); i++ {
		response, err := r.call(proto.Request{Op: proto.OpGetChildren, Path: deletes[i].Path})
		if err != nil {
			return err
		}
		for _, name := range response.Children {
			deletes = append(deletes, proto.Request{Op: proto.OpDelete, Path: proto.Join(deletes[i].Path, name), Version: proto.AnyVersion})
		}
	}
	slices.Reverse(deletes)
	if batchSize <= 0 {
		batchSize = int64(len(deletes))
	}
	batches := slices.Collect(slices.Chunk(deletes, int(batchSize)))
	if r.shell.asksFirst {
		r.shell.unconfirmed = batches
		r.question = new(text.M("zkcli.question.deleteall", "path", r.words[1], "count", len(deletes)))
		return nil
	}
	return deleteBatches(r.session, batches)
}

func deleteBatches(session Session, batches [][]proto.Request) error {
	for _, batch := range batches {
		response := session.Call(proto.Request{Op: proto.OpMulti, Ops: batch})
		failed := slices.ContainsFunc(response.Results, func(result proto.Response) bool { return result.Err != proto.OK })
		if failed || response.Err != proto.OK {
			return failure("Failed to delete some node(s) in the subtree!")
		}
	}
	return nil
}
