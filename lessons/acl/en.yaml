title: Access control
summary: Who may read and write a node, and the two surprises in ZooKeeper's ACLs.
stages:
  watch:
    title: A list on every node
    text: |
      Each node has an **ACL**: a list of who may do what. The permissions are **c**reate and **d**elete (children),
      **r**ead, **w**rite and **a**dmin (change the ACL).

      Every other lesson uses `world:anyone:cdrwa`, Java's `OPEN_ACL_UNSAFE`. Here Alice keeps a node to herself. Click a node to see its ACL.
  child:
    title: Inside the vault
    text: |
      Bob may not read `/vault`. Alice made `/vault/key` without naming an ACL.
    question: What happens when Bob reads /vault/key?
    options:
      NoAuth: NoAuth, since it is inside /vault
      OK: He gets the data
    hints:
      - Click `/vault/key` and look at its ACL.
    solution: |
      ACLs are not inherited, and no permission on a parent is needed to reach a child whose name you know.
  delete:
    title: A node he cannot read
    text: |
      Only Alice has any permission on `/diary`.
    question: What happens when Bob deletes /diary?
    options:
      NoAuth: NoAuth
      OK: It is deleted
    hints:
      - The delete permission is about a node's *children*.
    solution: |
      Deleting is checked on the **parent**, and `/` is open to anyone.
  login:
    title: Become Alice
    text: |
      ZooKeeper has no list of users. A connection is whoever it has shown credentials for.

      In the **Shell** tab you can choose whose session to type in.
    goal: Make Bob's read of /vault succeed.
    hints:
      - Step Alice twice, so that `/vault` exists. Do not step Bob yet.
      - In Bob's shell, type `addauth digest alice:one`. Then step Bob.
    solution: |
      Anyone with the password is Alice. A wrong password gives no error: it only makes some other identity.
notes:
  identity: Alice's connection now has an identity, made of her name and a hash of her password.
  auth: In an ACL, "auth" stands for every identity that the caller has logged in with.
  refused: Bob is connected, but nothing in this node's ACL matches him.
  not-inherited: The child has the open ACL that it was created with.
  parent: Bob could neither read nor write this node, yet he has removed it.
  anyone: Bob's connection has Alice's identity now.
  opened: The ACL names an identity, not a client.
traces:
  guard: Alice locks a node
  child: Bob reads a child
  recipe: Bob deletes a node
  login: Bob logs in as Alice
labels:
  attempts: What Bob's calls returned
remember:
  - An ACL guards **one** node. Children do not inherit it.
  - Create and delete are checked on the parent.
  - Digest passwords cross the network in the clear. In production, use TLS or SASL.
java:
  - zk.addAuthInfo("digest", "alice:one".getBytes())
  - zk.create(path, data, ZooDefs.Ids.CREATOR_ALL_ACL, CreateMode.PERSISTENT)
  - zk.setACL(path, acl, -1)
