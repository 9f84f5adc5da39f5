package client

import (
	"github.com/zkplayground/zkplayground/internal/base/digest"
	"github.com/zkplayground/zkplayground/internal/zk/proto"
)

// LastZxid is the newest that the handle has seen in a reply.
func (h *Handle) LastZxid() int64 { return h.lastZxid }

// Digest adds everything that can influence the handle's future, except its session's id and LastZxid.
// Without watchers it adds each watch once, and not whose it is.
func (h *Handle) Digest(b *digest.Buffer, fields proto.StatFields, watchers bool) {
	b.Bool(h.Killed, h.Ended, h.SessionID != 0, h.Moved, h.Reattach != 0)
	if h.Killed {
		return
	}
	if h.Reattach != 0 {
		b.Int(h.Reattach)
		b.Bytes(h.Password)
	}
	b.Bool(h.Started, h.Cut, h.Paused, h.Stalled, h.BackingOff, h.Clearing, h.Reported() != h.State)
	b.String(string(h.State))
	b.Int(int64(h.Told), int64(h.Default), int64(h.Granted), int64(h.Member), h.pausedFor)
	b.Int(int64(len(h.calls)), int64(h.served), int64(len(h.inbox)), int64(len(h.credentials)))
	if watchers {
		for _, r := range h.watches {
			b.String(string(r.Kind), r.Path)
			b.Len(int(r.watcher))
		}
	} else {
		for _, watch := range h.Watches() {
			b.String(string(watch.Kind), watch.Path)
		}
	}
	b.String("")
	for _, call := range h.calls {
		b.Int(int64(call.Watcher), int64(call.Callback), int64(call.Thread))
		b.Bool(call.Local)
		call.Request.Digest(b)
	}
	for _, arrived := range h.inbox {
		b.Bool(arrived.Dropped, arrived.Response != nil)
		if arrived.Event.Digest(b); arrived.Response != nil {
			arrived.Response.Digest(b, fields)
		}
	}
	for i := range h.credentials {
		h.credentials[i].Digest(b)
	}
}
