package com.example.lock;

public class Demo {
    static int sold;

    public static void main(String[] args) throws Exception {
        for (int i = 1; i <= 2; i++) {
            DistributedLock lock = new DistributedLock("192.168.10.102:2181");
            new Thread(() -> sell(lock), "seller-" + i).start();
        }
    }

    static void sell(DistributedLock lock) {
        try {
            lock.lock();
            System.out.println(Thread.currentThread().getName() + " 获取锁");
            Thread.sleep(1000);
            sold++;
            lock.unlock();
            System.err.println("sold " + sold);
        } catch (Exception e) {
            e.printStackTrace();
        }
    }
}
