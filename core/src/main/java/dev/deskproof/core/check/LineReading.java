package dev.deskproof.core.check;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Works out what a command line relies on, from the trade of each program in it. */
final class LineReading {
    private static final Names OUTPUT_OPTIONS = new Names("options.output");
    private static final Names CONFIGURATION_OPTIONS = new Names("options.configuration");
    private static final Names PATTERN_OPTIONS = new Names("options.patterns");
    private static final Names FOLDER_OPTIONS = new Names("options.folder");
    private static final Names NO_INPUT_OPTIONS = new Names("options.no-input");
    private static final Names CHECKSUMS = new Names("programs.checksum");
    private static final Names DISCOVERING = new Names("programs.discovering");
    private static final int DEEPEST = 8;

    /** Where a line stands: in the check itself, or in a script or recipe that the check calls. */
    private record Setting(Reliance reliance, Path workspace, RecipeReading recipes, int depth, boolean inRecipe) {
        void read(List<Step> steps) {
            if (depth <= DEEPEST) {
                var flow = new Flow(steps);
                steps.forEach(step -> new LineReading(this, flow, step).read());
            }
        }

        Setting deeper(boolean recipe) {
            return new Setting(reliance, workspace, recipes, depth + 1, inRecipe || recipe);
        }
    }

    private final Reliance reliance;
    private final Setting setting;
    private final Flow flow;
    private final Step step;
    private final Invocation call;

    private LineReading(Setting setting, Flow flow, Step step) {
        this.reliance = setting.reliance();
        this.setting = setting;
        this.flow = flow;
        this.step = step;
        this.call = flow.callOf(step);
    }

    static Reliance of(String line, Path workspace, Recipes recipes) {
        var reliance = new Reliance();
        new Setting(reliance, workspace, new RecipeReading(recipes, workspace, reliance), 0, false)
                .read(ShellParser.parse(line, "."));
        return reliance;
    }

    private void read() {
        add(Role.OUTPUT, step.writes);
        add(
                call.trade().isSelfContained() ? Role.SUBJECT : Role.INPUT,
                call.trade() == Trade.COMPARER ? List.of() : step.reads);
        call.launchers().stream()
                .filter(word -> word.contains("/") && (call.trade() != Trade.UNKNOWN || !word.equals(call.word())))
                .forEach(word -> add(Role.JUDGE, List.of(word)));
        switch (call.trade()) {
            case IDLE -> add(flow.runsCode() ? Role.LONE_INPUT : Role.SUBJECT, Flow.valuesKeptBy(step));
            case RELAY, INSPECTOR, FILTER -> inspect();
            case COMPARER -> compare();
            case COMPILER, LINTER -> analyse(call.valuesBesides(OUTPUT_OPTIONS));
            case INTERPRETER -> interpret(Script.of(call));
            case RUNNER -> test(call);
            case BUILDER -> {
                build();
                setting.recipes().follow(call, step.folder).forEach(setting.deeper(true)::read);
            }
            case UNKNOWN -> run(call.word().contains("/") ? List.of(call.word()) : List.of(), call.arguments());
        }
    }

    private void inspect() {
        List<String> files = call.operands();
        boolean listsSums = CHECKSUMS.has(call.program())
                && call.arguments().stream().anyMatch(word -> word.matches("-[a-z]*c|--check"));
        add(call.program().equals("tee") ? Role.OUTPUT : listsSums ? Role.YARDSTICK : Role.SUBJECT, files);
        if (call.trade() == Trade.FILTER) {
            add(Role.YARDSTICK, call.valuesOf(PATTERN_OPTIONS));
        }
        if (step.captured || call.arguments().contains("--slurpfile")) {
            Stream<String> read = Stream.concat(files.stream(), step.reads.stream());
            add(
                    Role.YARDSTICK,
                    read.filter(file -> UsualFiles.likenessToExpectation(file) > 1)
                            .toList());
        }
    }

    private void compare() {
        List<String> sides = Stream.concat(call.operands().stream(), step.reads.stream())
                .flatMap(word -> place(word).stream())
                .toList();
        int likeliest =
                sides.stream().mapToInt(UsualFiles::likenessToExpectation).max().orElse(0);
        for (String side : sides) {
            Role role = UsualFiles.likenessToExpectation(side) < likeliest || flow.spellsOutInputOf(step)
                    ? Role.SUBJECT
                    : likeliest > 1 ? Role.YARDSTICK : Role.INPUT;
            note(role, side);
        }
    }

    private void analyse(List<String> files) {
        configure();
        add(Role.SUBJECT, files);
        add(Role.OUTPUT, call.valuesOf(OUTPUT_OPTIONS));
        if (call.trade() == Trade.LINTER) {
            add(Role.JUDGE, call.valuesOf(CONFIGURATION_OPTIONS));
        } else if (call.trade() == Trade.COMPILER && flow.runsCode()) {
            add(Role.JUDGE, files.stream().filter(UsualFiles::looksLikeJudge).toList());
        }
    }

    private void interpret(Script script) {
        switch (script.form()) {
            case FILE -> run(List.of(script.text()), script.arguments());
            case MODULE -> {
                String module = script.text().replace('.', '/');
                run(List.of(module + ".py", module + "/__main__.py"), script.arguments());
            }
            case SHELL_LINE -> {
                List<Step> inner = ShellParser.parse(script.text(), step.folder);
                inner.forEach(command -> command.captured |= flow.isJudged(step));
                setting.deeper(false).read(inner);
            }
            case OTHER_CODE -> {
                add(Role.SUBJECT, script.arguments());
                if (UsualFiles.looksLikeJudge(script.text().replace('/', ' '))) {
                    run(List.of(), List.of());
                }
            }
            case SYNTAX_ONLY -> add(Role.SUBJECT, call.operands());
            case TESTS -> test(call);
            case STANDARD_INPUT -> run(flow.filesFeeding(step), List.of());
        }
    }

    /** A program is the work itself if the line judges its output, and otherwise the judge. */
    private void run(List<String> files, List<String> arguments) {
        if (files.stream().map(RelativePaths::name).anyMatch("manage.py"::equals) && arguments.indexOf("test") == 0) {
            add(Role.JUDGE, files);
            test(new Invocation(files, Trade.RUNNER, arguments.subList(1, arguments.size())));
            return;
        }
        boolean isWork = !files.isEmpty()
                && flow.isJudged(step)
                && files.stream().flatMap(file -> place(file).stream()).noneMatch(UsualFiles::looksLikeJudge);
        add(isWork ? Role.SUBJECT : Role.JUDGE, files);
        var given = new Invocation(call.launchers(), call.trade(), arguments);
        for (String word : given.valuesBesides(OUTPUT_OPTIONS)) {
            place(word)
                    .ifPresent(path -> note(
                            !isWork && !files.isEmpty() && isWorkForJudge(path) ? Role.SUBJECT : Role.INPUT, path));
        }
        reliance.addTests();
        if (!isWork) {
            configure();
        }
    }

    private static boolean isWorkForJudge(String path) {
        return UsualFiles.isCode(path)
                && !UsualFiles.looksLikeJudge(path)
                && UsualFiles.likenessToExpectation(path) <= 0;
    }

    private void test(Invocation runner) {
        build();
        Role ofFolder = DISCOVERING.has(runner.program()) ? Role.SEARCHED : Role.INPUT;
        boolean takesModules =
                runner.program().equals("unittest") && !runner.arguments().contains("discover");
        for (String word : runner.valuesBesides(NO_INPUT_OPTIONS)) {
            place(word.replaceFirst("(?s)::.*|:\\d+$", "")).ifPresent(path -> {
                note(setting.inRecipe() ? Role.CALLED : Role.LONE_INPUT, path);
                if (!UsualFiles.isSource(path)) {
                    note(ofFolder, path);
                }
            });
            if (takesModules && word.length() <= RelativePaths.LONGEST && !word.endsWith(".py")) {
                add(setting.inRecipe() ? Role.CALLED : Role.LONE_INPUT, filesOfModule(word));
            }
        }
    }

    /** In {@code a.b.C}, any of the names may be the module's. */
    private static List<String> filesOfModule(String dotted) {
        String path = dotted.replace('.', '/') + "/";
        Stream<String> modules = IntStream.range(0, path.length())
                .filter(end -> path.charAt(end) == '/')
                .mapToObj(end -> path.substring(0, end) + ".py");
        return Stream.concat(modules, Stream.of(path + "__init__.py")).toList();
    }

    private void build() {
        reliance.addTests();
        configure();
        String folder = call.valuesOf(FOLDER_OPTIONS).stream().reduce(".", RelativePaths::follow);
        add(
                Role.JUDGE,
                call.valuesOf(CONFIGURATION_OPTIONS).stream()
                        .map(file -> RelativePaths.follow(folder, file))
                        .toList());
    }

    private void configure() {
        reliance.addConfiguration(place(".").orElse("."));
    }

    private void add(Role role, List<String> words) {
        words.forEach(word -> place(word).ifPresent(path -> note(role, path)));
    }

    /** Recipes hand the sources to all sorts of tools, so only what judges is taken from them. */
    private void note(Role role, String path) {
        if (!setting.inRecipe()) {
            reliance.files(role).addPattern(path);
        } else if (role == Role.JUDGE || role == Role.YARDSTICK || role == Role.CALLED) {
            reliance.files(Role.CALLED).addPattern(path);
        }
    }

    /** The path in the workspace that a word may mean, with a star for each variable. */
    private Optional<String> place(String word) {
        return word.isEmpty()
                        || word.charAt(0) == Step.UNKNOWN
                        || word.startsWith("~")
                        || word.length() > RelativePaths.LONGEST
                ? Optional.empty()
                : RelativePaths.within(setting.workspace(), step.folder, word.replace(Step.UNKNOWN, '*'));
    }
}
