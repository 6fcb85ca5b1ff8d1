package dev.deskproof.core.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;

/**
 * Finds the commands in any shell line. It guesses where it must and never fails, which suits choosing pins and would not
 * suit granting permission.
 */
final class ShellParser {
    private static final Set<String> KEYWORDS =
            Set.of("if", "then", "elif", "else", "fi", "while", "until", "do", "done", "esac", "!");
    private static final Set<String> GROUP_ENDS = Set.of("}", "fi", "done", "esac");
    private static final Pattern OPERATOR = Pattern.compile("&&|\\|\\||\\|&?|;;?|&(?!>)|\\n|\\)");
    private static final Pattern REDIRECT = Pattern.compile("\\d?(<<<|<<-?|[<>]&|&?>>|&?>\\|?|<)(?!\\()");
    private static final int DEEPEST = 40;

    private final ShellText text;
    private final List<Step> steps;
    private final int depth;
    private final List<String> openDocuments = new ArrayList<>();
    private String folder;
    private String formerFolder;
    private Step step = new Step();
    /** Whether a group has just ended, whose last command takes the redirections and operator that follow. */
    private boolean afterGroup;

    private ShellParser(ShellText text, List<Step> steps, String folder, int depth) {
        this.text = text;
        this.steps = steps;
        this.folder = folder;
        this.formerFolder = folder;
        this.depth = depth;
    }

    /** The commands in the order in which they start. */
    static List<Step> parse(String line, String folder) {
        var steps = new ArrayList<Step>();
        new ShellParser(new ShellText(line), steps, folder, 0).readUntil("");
        return steps;
    }

    private void readUntil(String closing) {
        while (text.skipBlanks()) {
            if (step.words.indexOf("[[") == 0 && !step.words.getLast().equals("]]")) {
                step.words.add(text.word(this::substitute));
            } else if (text.take(OPERATOR)) {
                String operator = text.taken(0);
                if (operator.equals(closing)) {
                    break;
                }
                end(operator);
            } else if (text.take(REDIRECT)) {
                redirect(text.taken(1));
            } else if (text.skipArithmetic()) {
                step.governed = true;
            } else if (text.take("(")) {
                nested(text, ")");
                afterGroup = !steps.isEmpty();
            } else {
                add(text.word(this::substitute));
            }
        }
        end("\n");
    }

    private void add(String word) {
        afterGroup = step.words.isEmpty() && GROUP_ENDS.contains(word) && !steps.isEmpty();
        if (step.words.isEmpty() && KEYWORDS.contains(word)) {
            step.governed = true;
        } else if (!step.words.isEmpty() || !(word.equals("{") || word.equals("}"))) {
            step.words.add(word);
        }
    }

    private void redirect(String operator) {
        String target = text.skipBlanks() ? text.word(this::substitute) : "";
        if (operator.startsWith("<<")) {
            step.hasDocument = true;
            if (!operator.equals("<<<")) {
                openDocuments.add(target);
            }
        } else if (!operator.endsWith("&") || !target.matches("\\d+|-")) {
            Step owner = afterGroup ? steps.getLast() : step;
            (operator.startsWith("<") ? owner.reads : owner.writes).add(target);
        }
    }

    private void end(String operator) {
        boolean lineEnds = operator.equals("\n");
        boolean isCommand = !step.words.isEmpty() || !step.reads.isEmpty() || !step.writes.isEmpty();
        if (isCommand) {
            step.folder = folder;
            steps.reversed().stream()
                    .filter(earlier -> !step.feeders.contains(earlier))
                    .findFirst()
                    .filter(earlier -> earlier.then.equals("|") || earlier.then.equals("|&"))
                    .ifPresent(earlier -> {
                        earlier.pipedInto = step;
                        step.feeders.add(earlier);
                    });
            steps.add(step);
            followFolder(step.words);
        }
        if (!lineEnds && (isCommand || afterGroup)) {
            steps.getLast().then = operator;
        }
        if (lineEnds) {
            openDocuments.forEach(text::skipDocument);
            openDocuments.clear();
        }
        step = new Step();
        afterGroup = false;
    }

    private void followFolder(List<String> words) {
        if (!words.isEmpty() && Set.of("cd", "pushd", "popd").contains(words.getFirst())) {
            String target = words.getLast();
            String left = folder;
            if (target.equals("-") || target.equals("popd")) {
                folder = formerFolder;
            } else if (words.size() > 1
                    && target.indexOf(Step.UNKNOWN) < 0
                    && folder.length() + target.length() < RelativePaths.LONGEST) {
                folder = RelativePaths.follow(folder, target);
            }
            formerFolder = left;
        }
    }

    private void substitute(ShellText inner, String closing) {
        int first = steps.size();
        nested(inner, closing);
        for (Step feeder : steps.subList(first, steps.size())) {
            feeder.captured = true;
            step.feeders.add(feeder);
        }
    }

    private void nested(ShellText inner, String closing) {
        int first = steps.size();
        if (depth < DEEPEST) {
            new ShellParser(inner, steps, folder, depth + 1).readUntil(closing);
        }
        steps.subList(first, steps.size()).forEach(inside -> inside.governed |= step.governed);
    }
}
