package dev.deskproof.cli.question;

import static java.util.stream.Collectors.joining;

import dev.deskproof.cli.screen.Controls;
import dev.deskproof.cli.screen.Line;
import dev.deskproof.cli.screen.Tone;
import dev.deskproof.core.Run;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;

/**
 * Something to decide about a run at rest, answered with a letter.
 *
 * @param instant whether no choice takes any text, so that one keypress can answer
 */
public record Question(String text, List<Choice> choices, boolean instant) {
    /**
     * One way to answer.
     *
     * @param argument names the text that may follow the key; empty if none may
     * @param act takes that text, and gives the run to attend unless the user leaves things as they are
     */
    public record Choice(String key, String argument, String label, Function<String, Optional<Run>> act) {
        static Choice doing(String key, String label, Supplier<Run> act) {
            return new Choice(key, "", label, _ -> Optional.of(act.get()));
        }

        static Choice leaving(String key, String label) {
            return new Choice(key, "", label, _ -> Optional.empty());
        }

        private boolean fits(String typed) {
            return typed.matches("(?is)" + key + (argument.isEmpty() ? "" : "(\\s.*)?"));
        }
    }

    /** The question, then its choices. */
    public List<Line> prompt(int width) {
        Line hint = Line.of(
                Tone.ACCENT,
                choices.stream()
                        .map(choice -> (choice.key() + " " + choice.argument()).strip() + " " + choice.label())
                        .collect(joining(" · ")));
        Line asked = Line.of(Tone.STRONG, Controls.reveal(text));
        Line both = asked.plus("  ").plus(hint);
        return (both.width() <= width ? Stream.of(both) : Stream.of(asked, hint))
                .flatMap(line -> line.wrappedTo(width).stream())
                .toList();
    }

    /** What acts on the typed line; empty if that is no answer. */
    public Optional<Supplier<Optional<Run>>> answer(String typed) {
        String line = typed.strip();
        return choices.stream()
                .filter(choice -> choice.fits(line))
                .findFirst()
                .map(choice -> () ->
                        choice.act().apply(line.substring(choice.key().length()).strip()));
    }
}
