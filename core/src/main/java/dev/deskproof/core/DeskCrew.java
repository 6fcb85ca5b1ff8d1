package dev.deskproof.core;

import dev.deskproof.core.conversation.ConversationId;
import dev.deskproof.core.dispatch.Watch;
import dev.deskproof.core.run.Post;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.stretch.Crew;
import java.time.Duration;
import java.util.function.BooleanSupplier;
import org.jspecify.annotations.Nullable;

/** Starts and watches the runs that work for others. */
record DeskCrew(Desk desk) implements Crew {
    /** The death of another process, which may own one of them, can only be seen by looking. */
    private static final Duration LOOK_AGAIN = Duration.ofSeconds(2);

    @Override
    public void start(RunRecord starter, Post post, String title, @Nullable ConversationId conversation) {
        new Starting(desk, Task.ordered(starter, post, title, conversation)).start();
    }

    @Override
    public void adopt(RunId run) {
        desk.dispatcher().adopt(run);
    }

    @Override
    public void awaitChange(RunId run, BooleanSupplier unchanged) throws InterruptedException {
        try (Watch watch = desk.dispatcher().watch(run)) {
            if (unchanged.getAsBoolean()) {
                watch.await(false, LOOK_AGAIN);
            }
        }
    }
}
