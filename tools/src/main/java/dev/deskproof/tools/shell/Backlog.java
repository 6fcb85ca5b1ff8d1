package dev.deskproof.tools.shell;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.time.Duration;
import java.util.concurrent.locks.Condition;
import java.util.concurrent.locks.ReentrantLock;

/** The newest output of a background job that has not been read yet. */
final class Backlog extends OutputStream {
    static final int CAPACITY = 256 * 1024;

    private final ReentrantLock lock = new ReentrantLock();
    private final Condition changed = lock.newCondition();
    private final byte[] ring = new byte[CAPACITY];
    private long written;
    private long read;
    private boolean ended;

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int offset, int length) {
        lock.lock();
        try {
            for (int done = 0; done < length; ) {
                int at = (int) (written % CAPACITY);
                int count = Math.min(length - done, CAPACITY - at);
                System.arraycopy(bytes, offset + done, ring, at, count);
                done += count;
                written += count;
            }
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    @Override
    public void close() {
        lock.lock();
        try {
            ended = true;
            changed.signalAll();
        } finally {
            lock.unlock();
        }
    }

    /** Waits until the job ends or, if some text is given, until its unread output contains that. */
    void await(String text, Duration limit) throws InterruptedException {
        lock.lockInterruptibly();
        try {
            long deadline = System.nanoTime() + limit.toNanos();
            while (!ended && (text.isEmpty() || !new String(unread(), UTF_8).contains(text))) {
                long left = deadline - System.nanoTime();
                if (left <= 0 || changed.awaitNanos(left) <= 0) {
                    return;
                }
            }
        } finally {
            lock.unlock();
        }
    }

    /** What has arrived since the last call, after a note of how much of it was dropped. */
    byte[] take() {
        lock.lock();
        try {
            var taken = new ByteArrayOutputStream();
            if (written - read > CAPACITY) {
                taken.writeBytes(
                        ("[" + (written - read - CAPACITY) + " earlier bytes were dropped]\n").getBytes(UTF_8));
            }
            taken.writeBytes(unread());
            read = written;
            return taken.toByteArray();
        } finally {
            lock.unlock();
        }
    }

    private byte[] unread() {
        var bytes = new byte[(int) Math.min(written - read, CAPACITY)];
        int from = (int) ((written - bytes.length) % CAPACITY);
        int first = Math.min(bytes.length, CAPACITY - from);
        System.arraycopy(ring, from, bytes, 0, first);
        System.arraycopy(ring, 0, bytes, first, bytes.length - first);
        return bytes;
    }
}
