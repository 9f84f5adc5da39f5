title: One setting, many apps
summary: Change a value in one place and have every app follow, though not at the same instant.
stages:
  watch:
    title: Change it in one place
    text: |
      This is one of ZooKeeper's most common jobs. A setting lives in a node. Every app reads it with a watch, and reads
      it again when told.

      Ops changes the colour twice, without knowing how many apps there are, or where.
  away:
    title: An app that was away
    text: |
      C has been cut off while the colour went from blue to green to red. Now its network comes back, in time for its
      session.
    question: What does C do?
    options:
      blue: It stays on blue until the next change
      blue-red: It goes straight to red
      blue-green-red: It goes through green to red
    hints:
      - C's one-shot watch never fired, and its library hands it in again.
    solution: |
      Straight to red. The restored watch fires once, and C reads the present value. So store the whole setting, never a
      step such as "add one".
  split:
    title: Three colours at once
    text: |
      Every app gets there in the end. But Ops's write returns without waiting for any of them.
    goal: Have A, B and C running with three different colours.
    hints:
      - An app changes colour only when you step it, or its event thread.
      - Let A read blue and leave it there. Let B read after the first write, and C after the second.
    solution: |
      A reads blue and is slow to handle its event. B reads green, and C starts late and reads red. No fault is needed.
notes:
  loaded: A starts up. One call gives it the setting, and a watch for the next change.
  all-watching: All three use blue. None of them polls.
  one-write: One write, and an event for each app. The write is done, and nobody uses green yet.
  not-at-once: For a moment, A uses green while B and C use blue.
  all-green: Everyone has followed, and is watching again.
  all-red: It works the same for three apps or three hundred.
  left-behind: C carries on with blue, the last value that it read.
  straight-to-red: C has caught up, and never saw green.
  three-ways: Three apps and three colours, with nothing broken.
traces:
  recipe: Two changes reach everyone
  away: An app catches up
  split: Three colours at once
labels:
  agreed: Every app ends with the latest setting
  behind: An app has stopped following the setting.
  in-use: The colours that each app has used
remember:
  - Put the setting in a node. Each app reads it with a watch, and again on each event.
  - The watcher can overtake the first read. Keep the value with the higher `mzxid`, the serial number of the write that set it.
  - Apps switch at different moments, so the old and the new value must be able to run side by side.
  - An app may skip values. Store the whole setting, and keep values that belong together in one node.
java:
  - zk.getData("/config/colour", watcher, stat)
  - synchronized (this) { if (stat.getMzxid() > newest) { … } }
  - zk.setData("/config/colour", "green".getBytes(UTF_8), -1)
practice: |
  Open `bin/zkCli.sh` in two windows, and type what follows `1>` in the first and `2>` in the second.

  ```zkcli
  1> create /colour blue
  Created /colour
  2> get -w /colour
  blue
  1> set /colour green
  1> set /colour red
  2>
  WATCHER::
  WatchedEvent state:SyncConnected type:NodeDataChanged path:/colour
  2> get -w /colour
  red
  ```

  The option `-w` sets a watch. Two writes gave one event, because the first write used the watch up.
