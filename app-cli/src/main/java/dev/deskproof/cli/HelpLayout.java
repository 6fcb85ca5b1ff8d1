package dev.deskproof.cli;

import static java.util.Objects.requireNonNull;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import picocli.CommandLine;
import picocli.CommandLine.Help;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.UsageMessageSpec;

/**
 * Keeps the help readable: commands and options go under headings, and the synopsis leaves the options to their list.
 *
 * @param groups for the key of each heading, its commands' names
 */
record HelpLayout(Map<String, List<String>> groups) {
    private static final int NAME_WIDTH = 12;

    /** Options go by what their description's key begins with. The first group takes the rest. */
    private static final List<String> OPTION_GROUPS = List.of("other", "checks", "done", "budget");

    void applyTo(CommandLine root) {
        var sections = new HashMap<>(root.getHelpSectionMap());
        sections.put(UsageMessageSpec.SECTION_KEY_SYNOPSIS, HelpLayout::synopsis);
        sections.put(UsageMessageSpec.SECTION_KEY_OPTION_LIST, HelpLayout::options);
        root.setHelpSectionMap(sections);
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST_HEADING, _ -> "");
        root.getHelpSectionMap().put(UsageMessageSpec.SECTION_KEY_COMMAND_LIST, this::commands);
    }

    private static String synopsis(Help help) {
        help.commandSpec().usageMessage().abbreviateSynopsis(true);
        return help.synopsis(help.synopsisHeadingLength());
    }

    private static String options(Help help) {
        var list = new StringBuilder();
        for (String group : OPTION_GROUPS) {
            List<OptionSpec> options = help.commandSpec().options().stream()
                    .filter(option -> groupOf(option).equals(group))
                    .toList();
            if (!options.isEmpty()) {
                list.append(group.equals(OPTION_GROUPS.getFirst()) ? "" : heading(help, "options." + group));
                list.append(help.optionListExcludingGroups(options));
            }
        }
        return list.toString();
    }

    private static String groupOf(OptionSpec option) {
        String prefix = option.descriptionKey().replaceFirst("\\..*", "");
        return OPTION_GROUPS.contains(prefix) ? prefix : OPTION_GROUPS.getFirst();
    }

    private String commands(Help help) {
        var list = new StringBuilder();
        groups.forEach((group, names) -> {
            list.append(heading(help, "group." + group));
            names.stream()
                    .filter(help.subcommands()::containsKey)
                    .forEach(name -> list.append("  ")
                            .append(help.colorScheme().commandText(name))
                            .append(" ".repeat(NAME_WIDTH - name.length()))
                            .append(requireNonNull(help.subcommands().get(name))
                                    .commandSpec()
                                    .usageMessage()
                                    .description()[0])
                            .append('\n'));
        });
        return list.toString();
    }

    private static String heading(Help help, String key) {
        return "\n" + help.commandSpec().resourceBundle().getString(key) + ":\n";
    }
}
