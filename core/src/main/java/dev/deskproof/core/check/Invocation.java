package dev.deskproof.core.check;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * What a command runs, seen through variables and such launchers as {@code timeout}, {@code npx} and {@code python -m}.
 *
 * @param launchers the words that name programs, the real one last
 */
record Invocation(List<String> launchers, Trade trade, List<String> arguments) {
    private static final Names WRAPPERS = new Names("programs.wrapper");
    private static final Names VALUED = new Names("options.wrapper");
    private static final Pattern ASSIGNMENT = Pattern.compile("(?s)[A-Za-z_]\\w*=.*");
    private static final Pattern WRAPPERS_OWN = Pattern.compile("(?s)-.*|\\d[\\d.]*[smh]?");

    static Invocation of(Step step) {
        var rest = new ArrayDeque<>(step.words);
        var launchers = new ArrayList<String>();
        while (!rest.isEmpty()) {
            String word = rest.pop();
            if (isAssignment(word)
                    || (!launchers.isEmpty() && WRAPPERS_OWN.matcher(word).matches())) {
                if (VALUED.has(word)) {
                    rest.poll();
                }
                continue;
            }
            launchers.add(word);
            String name = RelativePaths.name(word);
            if (WRAPPERS.has(name + "+" + rest.peek())) {
                rest.pop();
            } else if (!WRAPPERS.has(name) && !(name.startsWith("python") && skipToKnownModule(rest))) {
                return new Invocation(launchers, tradeOf(word), List.copyOf(rest));
            }
            if (name.equals("command") && "-v".equals(rest.peek())) {
                break;
            }
        }
        return new Invocation(launchers, Trade.IDLE, List.of());
    }

    static boolean isAssignment(String word) {
        return ASSIGNMENT.matcher(word).matches();
    }

    private static boolean skipToKnownModule(Deque<String> rest) {
        List<String> words = List.copyOf(rest);
        int flag = words.indexOf("-m");
        boolean known = flag >= 0
                && flag + 1 < words.size()
                && words.subList(0, flag).stream().noneMatch(word -> word.endsWith(".py"))
                && (Trade.of(words.get(flag + 1)) != Trade.UNKNOWN
                        || words.get(flag + 1).equals("coverage"));
        for (int i = 0; known && i <= flag; i++) {
            rest.pop();
        }
        return known;
    }

    /** The workspace's own {@code ./test} is not the system's. */
    private static Trade tradeOf(String word) {
        Trade trade = Trade.of(RelativePaths.name(word));
        return trade.isSelfContained() && word.contains("/") && !word.matches("(/usr)?/bin/[^/]*")
                ? Trade.UNKNOWN
                : trade;
    }

    /** The word that names the real program; empty if there is none. */
    String word() {
        return launchers.isEmpty() ? "" : launchers.getLast();
    }

    String program() {
        return RelativePaths.name(word());
    }

    /** The arguments that are neither options nor values of the given ones. */
    List<String> operands(Names valued) {
        return IntStream.range(0, arguments.size())
                .filter(i -> i == 0 || !valued.has(arguments.get(i - 1)))
                .mapToObj(arguments::get)
                .filter(word -> !word.startsWith("-"))
                .toList();
    }

    List<String> operands() {
        return arguments.stream().filter(word -> !word.startsWith("-")).toList();
    }

    /** The operands, and the values of all options written with {@code =}, but for the given options' values. */
    List<String> valuesBesides(Names options) {
        Stream<String> joined = arguments.stream()
                .filter(word -> word.startsWith("--"))
                .map(word -> word.split("=", 2))
                .filter(halves -> halves.length == 2 && !options.has(halves[0]))
                .map(halves -> halves[1]);
        return Stream.concat(operands(options).stream(), joined).toList();
    }

    /** The values of these options, whether after a space or {@code =}. */
    List<String> valuesOf(Names options) {
        var values = new ArrayList<String>();
        for (int i = 0; i < arguments.size(); i++) {
            String[] halves = arguments.get(i).split("=", 2);
            if (halves[0].startsWith("-")
                    && options.has(halves[0])
                    && (halves.length == 2 || i + 1 < arguments.size())) {
                values.add(halves.length == 2 ? halves[1] : arguments.get(i + 1));
            }
        }
        return values;
    }
}
