/* The corrected sequential lock, for SPIN: N contenders with an event thread each, and up to F crashes.
   One atomic block is one operation of the recipe, with the code up to the next. */
byte ticket[N];  /* 0 without a node */
byte awaited[N]; /* the ticket whose node it watches */
bool event[N], latch[N], dead[N], holds[N];
byte issued, crashes, holders;
hidden byte k;

inline delete_node(owner) {
  for (k : 0 .. N - 1) {
    if
    :: ticket[owner] != 0 && awaited[k] == ticket[owner] -> awaited[k] = 0; event[k] = true
    :: else
    fi
  }
  ticket[owner] = 0
}

proctype contender(byte self) provided (!dead[self]) {
  byte before;
  bool watching;
  d_step { issued++; ticket[self] = issued }
  do
  :: atomic {
       d_step {
         for (k : 0 .. N - 1) {
           before = (ticket[k] < ticket[self] && ticket[k] > before -> ticket[k] : before)
         }
         skip
       }
       if :: before == 0 -> break :: else fi
     }
     d_step {
       latch[self] = false;
       for (k : 0 .. N - 1) { watching = watching || ticket[k] == before }
       awaited[self] = (watching -> before : 0);
       before = 0
     }
     d_step { !watching || latch[self] -> watching = false }
  od;
  atomic { holds[self] = true; holders++; assert(holders == 1) }
  d_step { holds[self] = false; holders-- }
  d_step { delete_node(self) }
}

proctype watcher(byte self) provided (!dead[self]) {
  do :: d_step { event[self] -> event[self] = false; latch[self] = true } od
}

proctype crash_and_expire(byte self) {
  d_step { crashes < F -> crashes++; dead[self] = true; holders = holders - holds[self]; holds[self] = false }
  d_step { awaited[self] = 0; delete_node(self) }
}

init {
  byte c;
  atomic { for (c : 0 .. N - 1) { run contender(c); run watcher(c); run crash_and_expire(c) } }
  timeout;
  d_step { for (c : 0 .. N - 1) { assert(ticket[c] == 0) } skip }
}
