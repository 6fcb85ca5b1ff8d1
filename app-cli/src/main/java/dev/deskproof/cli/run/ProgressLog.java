package dev.deskproof.cli.run;

import dev.deskproof.cli.markdown.Markdown;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Screen;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.cli.view.ApprovalView;
import dev.deskproof.cli.view.EventView;
import dev.deskproof.core.Deskproof;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.model.Message;
import dev.deskproof.core.ticket.Block;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketState;
import java.util.function.Consumer;

/** Prints a run's progress, but not its final answer. */
final class ProgressLog implements Consumer<RunEvent> {
    private static final int LONGEST_CLAIM = 200;

    private final Screen screen;
    private final boolean verbose;
    private final EventView view;

    /** A reply that is the answer unless more follows. */
    private String heldBack = "";

    /** The answer that is being checked. */
    private String handedOver = "";

    ProgressLog(Deskproof desk, Screen screen, boolean verbose) {
        this.screen = screen;
        this.verbose = verbose;
        this.view = new EventView(desk, screen::width, false);
    }

    @Override
    public void accept(RunEvent event) {
        switch (event) {
            case RunEvent.MessageAdded(var _, var message) -> {
                release();
                heldBack = message instanceof Message.Reply ? message.text() : "";
            }
            case RunEvent.EffectChanged(var effect, var _) when !effect.errand() -> release();
            case RunEvent.ApprovalAsked _ -> release();
            case RunEvent.StateChanged(var standing) when standing.wakeAt() != null -> release();
            case RunEvent.TicketChanged(var ticket) when ticket.id().isWhole() -> follow(ticket);
            case RunEvent.MessageQueued(var message) -> screen.print(EventView.said(message.text()));
            case RunEvent.OutputArrived(var text)
            when verbose -> screen.print(Line.each(Line.of(Tone.DIM, "  ┃ "), Tone.PLAIN, text));
            case RunEvent.Delegated(var _, RunEvent.ApprovalAsked(var approval))
            when approval.isPending() ->
                screen.print(Line.of(Tone.WARNING, "! A ticket waits for you: ")
                        .plus(
                                Tone.DIM,
                                "deskproof " + ApprovalView.commands(approval).getFirst()));
            default -> {}
        }
        screen.print(view.of(event));
    }

    /** A claim gets one line, above what the checks make of it, and is shown in full if the user is to judge it. */
    private void follow(Ticket whole) {
        if (whole.state() == TicketState.SUBMITTED && !heldBack.isBlank()) {
            handedOver = heldBack;
            heldBack = "";
            if (!whole.criteria().isEmpty()) {
                Line claim = new Markdown(handedOver, LONGEST_CLAIM)
                        .lines().stream().findFirst().orElse(Line.EMPTY);
                screen.print(Line.of(Tone.ACCENT, "● ")
                        .plus(Tone.STRONG, "hands over ")
                        .plus(Tone.SLANTED, claim.toString())
                        .cutTo(screen.width()));
            }
        } else if (whole.block()
                .filter(block -> block.kind() == Block.Kind.ACCEPTANCE)
                .isPresent()) {
            heldBack = handedOver;
            release();
        }
    }

    private void release() {
        if (!heldBack.isBlank()) {
            screen.print(new Markdown(heldBack, screen.width()).lines());
        }
        heldBack = "";
    }
}
