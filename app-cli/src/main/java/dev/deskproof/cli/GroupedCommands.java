package dev.deskproof.cli;

import picocli.CommandLine;
import java.util.List;
import java.util.Map;
import java.util.ResourceBundle;
import static java.util.Objects.requireNonNull;

/**
 * The help's list of commands, under headings.
 *
 * @param groups for the key of each heading, its commands' names
 */
record GroupedCommands(Map<String, List<String>> groups) implements CommandLine.IHelpSectionRenderer {
    private static final int NAME_WIDTH = 12;

    @Override
    public String render(CommandLine.Help help) {
        ResourceBundle texts = help.commandSpec().resourceBundle();
        var list = new StringBuilder();
        groups.forEach((group, names) -> {
            list.append('\n').append(texts.getString("group." + group)).append(":\n");
            names.stream().filter(help.subcommands()::containsKey).forEach(name -> list.append("  ")
                    .append(help.colorScheme().commandText(name))
                    .append(" ".repeat(NAME_WIDTH - name.length()))
                    .append(requireNonNull(help.subcommands().get(name)).commandSpec().usageMessage().description()[0])
                    .append('\n'));
        });
        return list.toString();
    }
}
