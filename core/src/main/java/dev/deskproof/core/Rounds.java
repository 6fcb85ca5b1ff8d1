package dev.deskproof.core;

import dev.deskproof.core.store.RunLocks;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;

/** Repeats some work on the desk's clock, whenever this process is the one on duty. */
final class Rounds implements Subscription {
    /** An injected clock cannot be slept on, only looked at. */
    private static final Duration GLANCE = Duration.ofMillis(250);

    private final Desk desk;
    private final Duration interval;
    private final Runnable work;
    private final CountDownLatch over = new CountDownLatch(1);
    private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
    private final Thread thread =
            Thread.ofVirtual().name("deskproof-supervisor").unstarted(this::repeat);
    private Optional<RunLocks.Claim> duty = Optional.empty();

    private Rounds(Desk desk, Duration interval, Runnable work) {
        this.desk = desk;
        this.interval = interval;
        this.work = work;
    }

    static Subscription start(Desk desk, Duration interval, Runnable work) {
        var rounds = new Rounds(desk, interval, work);
        desk.supervisors().add(rounds);
        rounds.thread.start();
        return rounds;
    }

    private void repeat() {
        try {
            Instant last = Instant.EPOCH;
            do {
                if (Duration.between(last, desk.now()).abs().compareTo(interval) >= 0) {
                    last = desk.now();
                    round();
                }
            } while (!over.await(GLANCE.toNanos(), TimeUnit.NANOSECONDS));
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        } finally {
            try {
                duty.ifPresent(RunLocks.Claim::close);
            } finally {
                ended.complete(true);
            }
        }
    }

    private void round() {
        try {
            duty = duty.or(desk.store().locks()::claimDuty);
            duty.ifPresent(mine -> work.run());
        } catch (RuntimeException e) {
            System.getLogger("dev.deskproof").log(System.Logger.Level.WARNING, "A supervisor's pass failed", e);
        }
    }

    @Override
    public void close() {
        desk.supervisors().remove(this);
        over.countDown();
        if (!Thread.currentThread().equals(thread)) {
            ended.join();
        }
    }
}
