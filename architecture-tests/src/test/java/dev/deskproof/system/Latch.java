package dev.deskproof.system;

import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.tools.Tools;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;

/** A tool that stays at work until the test lets it go. */
final class Latch {
    record Nothing() {}

    final CountDownLatch entered = new CountDownLatch(1);
    final CountDownLatch released = new CountDownLatch(1);
    final AtomicInteger calls = new AtomicInteger();

    Tool tool(Risk risk) {
        return Tools.of("slow", "Takes a while", Nothing.class, risk, _ -> {
            calls.incrementAndGet();
            entered.countDown();
            released.await();
            return "slow is done";
        });
    }
}
