package client

import (
	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// Digest adds everything that can influence the handle's future. With a nil stat function that includes the last
// zxid it has seen. With one, on a single server, it adds only what that zxid decides: which watches would fire
// on reconnecting. Runs that differ in nothing but their zxids then look alike.
func (h *Handle) Digest(b *digest.Buffer, stat func(path string) *proto.Stat) {
	b.Bool(h.Killed, h.Ended, h.SessionID != 0)
	if h.Killed {
		return
	}
	b.Bool(h.Started, h.Cut, h.Paused)
	b.String(string(h.State))
	b.Int(int64(h.Told), int64(h.Default), int64(h.Granted), int64(h.Member), h.pausedFor)
	if stat == nil {
		b.Int(h.lastZxid)
	}
	b.Len(len(h.watches))
	for _, r := range h.watches {
		b.String(string(r.Kind), r.Path)
		b.Len(int(r.watcher))
		if stat != nil && (!h.Online() || h.Paused) {
			s := stat(r.Path)
			b.Bool(s != nil && s.Mzxid > h.lastZxid, s != nil && s.Pzxid > h.lastZxid)
		}
	}
	b.Len(len(h.unread))
	for _, arrived := range h.unread {
		b.Bool(arrived.dropped)
		b.Int(int64(arrived.event.Type))
		b.String(arrived.event.Path)
	}
	b.Len(len(h.credentials))
	for _, request := range h.credentials {
		b.String(request.Scheme, string(request.Data))
	}
}
