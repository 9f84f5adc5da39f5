package web

import (
	"net/http"
	"net/netip"
	"net/url"
	"os"
	"strings"
)

// policy allows no inline script or style, and nothing from another host. The icons are data: images.
const policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data:; " +
	"connect-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'self'"

// guard refuses requests meant for another site, and sets the security headers.
func (s *Site) guard(next http.Handler) http.Handler {
	names := s.ownNames()
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		// An embedded page is meant to be framed, and shows nothing but the picture.
		ancestors := "'self'"
		if r.URL.Query().Has("embed") {
			ancestors = "*"
		}
		w.Header().Set("Content-Security-Policy", policy+"; frame-ancestors "+ancestors)
		w.Header().Set("X-Content-Type-Options", "nosniff")
		w.Header().Set("Referrer-Policy", "same-origin")

		switch {
		case !isOwnHost(r.Host, names):
			s.config.Log.Warn("refused an unknown host", "host", r.Host)
			http.Error(w, "This playground does not answer to that host name. "+
				"If the name is yours, start it with --public-url.", http.StatusForbidden)
		case !s.isOwnOrigin(r):
			s.config.Log.Warn("refused a foreign origin", "origin", r.Header.Get("Origin"))
			http.Error(w, "This playground does not take requests from another site's pages. "+
				"Behind a reverse proxy, start it with --public-url.", http.StatusForbidden)
		default:
			s.withoutPrefix(r, next).ServeHTTP(w, r)
		}
	})
}

func (s *Site) ownNames() map[string]bool {
	names := map[string]bool{"localhost": true}
	if machine, err := os.Hostname(); err == nil {
		names[strings.ToLower(machine)] = true
		names[strings.ToLower(machine)+".local"] = true
	}
	if s.config.PublicURL != nil {
		names[strings.ToLower(s.config.PublicURL.Hostname())] = true
	}
	return names
}

// isOwnHost stops DNS rebinding. That needs a name which the attacker controls, so any IP address may pass.
func isOwnHost(host string, names map[string]bool) bool {
	name := strings.ToLower((&url.URL{Host: host}).Hostname())
	_, err := netip.ParseAddr(name)
	return err == nil || names[name]
}

// isOwnOrigin also admits a request with no Origin, which is a navigation or comes from no browser.
func (s *Site) isOwnOrigin(r *http.Request) bool {
	header := r.Header.Get("Origin")
	if header == "" {
		return true
	}
	origin, err := url.Parse(header)
	if err != nil {
		return false
	}
	public := s.config.PublicURL
	return strings.EqualFold(origin.Host, r.Host) || public != nil && strings.EqualFold(origin.Host, public.Host)
}

// withoutPrefix serves the site under the public URL's path too, for a proxy that passes that path on.
func (s *Site) withoutPrefix(r *http.Request, next http.Handler) http.Handler {
	if s.config.PublicURL == nil {
		return next
	}
	prefix := strings.TrimSuffix(s.config.PublicURL.Path, "/")
	switch {
	case r.URL.Path == prefix:
		return http.HandlerFunc(addSlash)
	case strings.HasPrefix(r.URL.Path, prefix+"/"):
		return http.StripPrefix(prefix, next)
	}
	return next
}
