title: Access control
summary: Decide who may read and write a node, and find out how far that protection reaches.
stages:
  watch:
    title: Protecting a node
    text: |
      Each node has an **access control list**, or ACL, which says who may do what. The five permissions are create,
      delete, read, write and admin, which allows changing the ACL.

      So far, every node has been open to everyone. Now Alice keeps one to herself.
  child:
    title: Inside the vault
    text: |
      Bob has no permission at all on `/vault`, and his read of it was refused. Alice created its child, `/vault/key`,
      with the usual open ACL. Now Bob reads that child.
    question: How does Bob's read end?
    options:
      NoAuth: It fails with NoAuth
      OK: He gets the data
    hints:
      - On a disk, you need permission for every folder on the way to a file. ZooKeeper checks just one ACL for each call.
    solution: |
      He gets the data. A read checks only the node's own ACL. A child inherits nothing from its parent, so each node
      must be protected by itself.
  delete:
    title: Deleting a protected node
    text: |
      Only Alice has any permission on `/diary`. Bob can neither read it nor write it. Now he tries to delete it.
    question: How does Bob's delete end?
    options:
      OK: The node is deleted
      NoAuth: It fails with NoAuth
    hints:
      - The create permission on a node is about creating its children. What might the delete permission be about?
    solution: |
      The node is deleted. Creating and deleting are checked against the **parent's** ACL, and the root is open to
      everyone.
  login:
    title: Logging in as Alice
    text: |
      ZooKeeper has no list of users. A client has the identity of whichever name and password it presents.

      In the shell you can choose whose session to type in, and the command `addauth digest name:password` logs that
      session in.
    goal: Make Bob's code read Alice's /vault, without changing its ACL.
    hints:
      - Run Alice twice, so that `/vault` exists. Do not run Bob yet.
      - Alice's name and password are in her code.
    solution: |
      Run Alice twice. In Bob's shell, type `addauth digest alice:one`. Then run Bob once. A wrong password would give
      no error, but only a different identity.
notes:
  begin: Client alice will log in and create some nodes. Client bob will not log in.
  identity: Client alice has logged in with a name and a password, a scheme called digest. Her identity is her name and a hash of her password.
  auth: The ACL of /vault gives all five permissions to the identity that created it, and none to anyone else.
  open: The node /vault/key has the open ACL that the other lessons use.
  diary: The node /diary is for Alice alone, like the vault.
  refused: Client bob tries to read /vault, and gets NoAuth. Nothing in that node's ACL matches him.
  not-inherited: Client bob has read /vault/key. The parent's ACL played no part.
  parent: Client bob has deleted a node that he could neither read nor write.
  anyone: Client bob now has Alice's identity.
  opened: Client bob has read /vault. An ACL names an identity, not a particular client.
traces:
  guard: Alice protects a node
  child: Bob reads a child
  recipe: Bob tries a delete
  login: Bob logs in as Alice
labels:
  attempts: How Bob's calls ended
remember:
  - An ACL protects **one** node. Its children do not inherit it.
  - Creating and deleting a node are checked against its parent's ACL.
  - A digest password crosses the network unencrypted. In production, encrypt connections with TLS, or log in with SASL.
