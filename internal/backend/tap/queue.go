package tap

import "time"

const (
	// The queue holds this much. A second one is being decoded meanwhile.
	mostQueuedBytes   = 4 << 20
	mostQueuedRecords = 32 << 10
	// breather lets records gather, so that a busy program does not pay for waking the decoder at each frame.
	breather = 10 * time.Millisecond
)

type recordKind uint8

const (
	helloFrame recordKind = iota
	welcomeFrame
	requestFrame
	replyFrame
	connEnded
	sessionPaused
	sessionResumed
	gap
)

type record struct {
	kind          recordKind
	lost, delayed bool
	at            time.Time
	conn          *conn
	session       int64
	from, to      int // the frame's body among the queue's bytes
}

type queue struct {
	records []record
	bytes   []byte
	missed  int
}

// enqueue needs the lock. Once a frame has not fitted, no other is taken until the decoder comes, which keeps the gap in one place.
// What opens or ends a connection is small and always taken.
func (t *Tap) enqueue(r record, body []byte) {
	q := &t.queue
	if len(q.records) == 0 {
		select {
		case t.wake <- struct{}{}:
		default:
		}
	}
	if r.kind == requestFrame || r.kind == replyFrame {
		if q.missed > 0 || len(q.bytes)+len(body) > mostQueuedBytes || len(q.records) >= mostQueuedRecords {
			if q.missed++; q.missed == 1 {
				q.records = append(q.records, record{kind: gap, at: r.at})
			}
			return
		}
	}
	r.from, r.to = len(q.bytes), len(q.bytes)+len(body)
	q.records, q.bytes = append(q.records, r), append(q.bytes, body...)
}

func (t *Tap) drain(d *decoder) {
	var batch queue
	for {
		select {
		case <-t.wake:
		case <-t.done:
			return
		}
		t.mu.Lock()
		batch, t.queue = t.queue, queue{records: batch.records[:0], bytes: batch.bytes[:0]}
		t.mu.Unlock()
		for i := range batch.records {
			r := &batch.records[i]
			d.take(r, batch.bytes[r.from:r.to], batch.missed)
		}
		clear(batch.records)
		clear(batch.bytes) // passwords among them
		if len(batch.bytes) < mostQueuedBytes/8 {
			time.Sleep(breather)
		}
	}
}
