public class Claim {}

// zk-exercise 1 作业 1:fix
