package dev.deskproof.core.compaction;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.model.Message;
import dev.deskproof.core.model.Tokens;
import dev.deskproof.core.prompt.Retelling;
import dev.deskproof.core.stretch.ModelCalls;
import dev.deskproof.core.text.Texts;
import java.util.List;
import java.util.Optional;

/** Has the model sum up what is about to be dropped. If it will not, the list of what was done stands in. */
record Summary(ModelCalls model, long capacity) {
    private static final int LONGEST = 4_000;
    private static final int SHORTEST_PART = 40;

    /** Empty if the run was moved on instead. */
    Optional<String> of(List<Message> dropped, String orders, String focus) {
        long length = Math.min(LONGEST, capacity / 10);
        String instructions = Texts.of(Summary.class, "summary.md")
                .formatted(length / 2, focus, orders)
                .strip();
        List<String> parts = dropped.stream().map(Retelling::of).toList();
        return switch (model.aside(instructions, within(parts, capacity * 2 / 3 - Tokens.in(instructions)))) {
            case ModelCalls.Answer.Given(var reply)
            when !reply.text().isBlank() && reply.ending() != Message.Ending.REFUSED ->
                Optional.of(Tokens.clip(reply.text().strip(), length));
            case ModelCalls.Answer.None() -> Optional.empty();
            default ->
                Optional.of(within(
                        dropped.stream()
                                .filter(message -> !(message instanceof Message.Result))
                                .map(Retelling::of)
                                .toList(),
                        length));
        };
    }

    /** The parts in so many tokens. The longest are cut first and, if that is not enough, the middle is left out. */
    private static String within(List<String> parts, long tokens) {
        long[] sizes = parts.stream().mapToLong(Tokens::in).sorted().toArray();
        long left = tokens;
        int whole = 0;
        while (whole < sizes.length && sizes[whole] * (sizes.length - whole) <= left) {
            left -= sizes[whole++];
        }
        long each = whole == sizes.length ? Long.MAX_VALUE : Math.max(SHORTEST_PART, left / (sizes.length - whole));
        return Tokens.clip(
                parts.stream().map(part -> Tokens.clip(part, each)).collect(joining("\n")),
                Math.max(tokens, SHORTEST_PART));
    }
}
