package dev.deskproof.core.check;

import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Follows a call of make or a package manager into the lines that it runs. One instance serves one check. */
final class RecipeReading {
    private static final Names MAKES = new Names("programs.make");
    private static final Names PACKAGE_MANAGERS = new Names("programs.package-manager");
    private static final Names FOLDER_OPTIONS = new Names("options.folder");
    private static final Names FILE_OPTIONS = new Names("options.makefile");
    private static final Names VALUED = new Names("options.recipe");
    private static final List<String> MAKEFILES = List.of("GNUmakefile", "makefile", "Makefile");

    private final Recipes recipes;
    private final Path workspace;
    private final Reliance reliance;
    private final Set<List<String>> followed = new HashSet<>();

    RecipeReading(Recipes recipes, Path workspace, Reliance reliance) {
        this.recipes = recipes;
        this.workspace = workspace;
        this.reliance = reliance;
    }

    /** The commands of each line that the call runs, but for lines that were given already. */
    List<List<Step>> follow(Invocation call, String from) {
        String folder = call.valuesOf(FOLDER_OPTIONS).stream().reduce(from, RelativePaths::follow);
        List<String> lines = MAKES.has(call.program())
                ? ofMake(call, folder)
                : PACKAGE_MANAGERS.has(call.program()) ? ofPackage(call, folder) : List.of();
        return lines.stream()
                .filter(line -> followed.add(List.of(folder, line)))
                .map(line -> ShellParser.parse(line, folder))
                .toList();
    }

    private List<String> ofMake(Invocation call, String folder) {
        List<String> named = call.valuesOf(FILE_OPTIONS);
        Makefile makefile = recipes.makefile((named.isEmpty() ? MAKEFILES : named)
                .stream().flatMap(name -> place(folder, name).stream()).toList());
        Set<String> targets = makefile.targetsFor(call.operands(VALUED).stream()
                .filter(word -> !Invocation.isAssignment(word) && !word.matches("\\d+"))
                .toList());
        targets.forEach(target -> place(folder, target).ifPresent(reliance.files(Role.TARGET)::add));
        return targets.stream()
                .flatMap(target -> makefile.recipeOf(target).stream())
                .toList();
    }

    private List<String> ofPackage(Invocation call, String folder) {
        return call.operands(VALUED).stream()
                .dropWhile(word -> word.equals("run") || word.equals("run-script"))
                .findFirst()
                .map(name -> name.equals("t") ? "test" : name)
                .flatMap(name -> place(folder, "package.json").map(manifest -> recipes.script(manifest, name)))
                .orElse(List.of());
    }

    private Optional<String> place(String folder, String path) {
        return RelativePaths.within(workspace, folder, path);
    }
}
