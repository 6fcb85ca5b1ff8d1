package dev.deskproof.cli.run;

import dev.deskproof.cli.markdown.Markdown;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import java.util.function.Consumer;

/** Prints a run's progress, but not its final answer. */
final class ProgressLog implements Consumer<RunEvent> {
    private final Screen screen;
    private final boolean verbose;
    private final EventView view;
    /** A reply that is the answer unless more follows. */
    private String heldBack = "";

    ProgressLog(Screen screen, boolean verbose) {
        this.screen = screen;
        this.verbose = verbose;
        this.view = new EventView(screen.width(), false);
    }

    @Override
    public void accept(RunEvent event) {
        if (event instanceof RunEvent.MessageAdded
                || event instanceof RunEvent.EffectChanged
                || event instanceof RunEvent.ApprovalAsked) {
            release();
        }
        switch (event) {
            case RunEvent.MessageAdded(var id, Message.Reply reply) -> heldBack = reply.text();
            case RunEvent.MessageQueued(var message) -> screen.print(EventView.said(message.text()));
            case RunEvent.OutputArrived(var text)
            when verbose -> screen.print(Line.each(Line.of(Tone.DIM, "  ┃ "), Tone.PLAIN, text));
            default -> screen.print(view.of(event));
        }
    }

    private void release() {
        if (!heldBack.isBlank()) {
            screen.print(new Markdown(heldBack, screen.width()).lines());
        }
        heldBack = "";
    }
}
