package dev.deskproof.core.loop;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.problem.Problem;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.proof.TicketWork;
import dev.deskproof.core.stretch.Progress;
import dev.deskproof.core.stretch.Step;
import dev.deskproof.core.stretch.Window;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Notices a bot that goes round in circles, however wide: it is warned once, and then paused. */
final class Repetition implements Step {
    private final Progress progress;
    private final Circles sameResults = new Circles(4, 10);

    /** Results that differ may be progress, or only a time stamp, so these take longer to count as a loop. */
    private final Circles sameCalls = new Circles(40, 60);

    private @Nullable Message counted;
    private int wordsHeard;

    Repetition(Progress progress) {
        this.progress = progress;
        this.counted = progress.window().messages().reversed().stream()
                .filter(Message.Reply.class::isInstance)
                .findFirst()
                .orElse(null);
    }

    @Override
    public boolean take() {
        Window window = progress.window();
        if (window.wordsHeard() > wordsHeard) {
            sameResults.forget();
            sameCalls.forget();
        }
        wordsHeard = window.wordsHeard();
        long results = 0;
        for (Message message : window.messages().reversed()) {
            if (message instanceof Message.Reply reply) {
                return !reply.equals(counted) && count(reply, results);
            }
            results = message instanceof Message.Result result ? mix(results, result.text()) : results;
        }
        return false;
    }

    private boolean count(Message.Reply reply, long results) {
        counted = reply;
        if (reply.calls().isEmpty()) {
            return false;
        }
        long calls = 0;
        for (ToolCall call : reply.calls()) {
            calls = mix(mix(calls, call.name()), call.arguments());
        }
        Circles.Finding finding = Collections.max(List.of(sameResults.see(calls * 31 + results), sameCalls.see(calls)));
        ToolCall last = reply.calls().getLast();
        switch (finding) {
            case NONE -> {}
            case SUSPECT -> progress.advance(change -> change.say(Say.REPEATING.notice()));
            case LOOP ->
                progress.change(change -> TicketWork.giveUp(
                        change,
                        new Problem(
                                "The bot is going round in circles, last with " + last.name() + " "
                                        + Tokens.clip(last.arguments(), 40) + ".",
                                "Tell it what to do differently, or resume to let it go on.")));
        }
        return finding != Circles.Finding.NONE;
    }

    private static long mix(long sum, String text) {
        return (sum + text.hashCode()) * 0x9E3779B97F4A7C15L + text.length();
    }
}
