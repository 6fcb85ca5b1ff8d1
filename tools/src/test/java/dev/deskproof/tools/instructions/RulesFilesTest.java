package dev.deskproof.tools.instructions;

import static org.assertj.core.api.Assertions.assertThat;

import dev.deskproof.core.problem.Finding;
import dev.deskproof.tools.TestContext;
import dev.deskproof.tools.files.Desk;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.Test;

class RulesFilesTest {
    private final RulesFiles rules = new RulesFiles();

    @AutoClose
    final Desk desk = new Desk();

    @Test
    void withNoFilesThereIsNothingToSay() {
        assertThat(rules.brief(desk.context)).isEmpty();
        assertThat(rules.examine(desk.context)).isEmpty();
    }

    @Test
    void globalRulesComeFirstThenTheRepositorysFromTheTopDown() throws Exception {
        desk.file(desk.context.places.data().resolve("AGENTS.md"), "Be brief.");
        desk.file("AGENTS.md", "Above the repository.");
        desk.file("repo/.git/HEAD", "");
        desk.link("repo/AGENTS.md", desk.file("repo/docs/rules.md", "Use tabs."));
        desk.file("repo/CLAUDE.md", "Second choice.");
        desk.file("repo/apps/web/CLAUDE.md", "\uFEFF100% in euros.\n");
        var context = new TestContext(desk.home.getParent(), desk.workspace.resolve("repo/apps/web"));

        assertThat(rules.brief(context).values())
                .containsExactly(
                        "# Instructions from the user's global AGENTS.md\nBe brief.",
                        "# Instructions from " + desk.workspace.resolve("repo/AGENTS.md") + "\nUse tabs.",
                        "# Instructions from CLAUDE.md\n100% in euros.");
        assertThat(rules.examine(context)).hasSize(3).allMatch(Finding::isHealthy);
    }

    @Test
    void outsideARepositoryOnlyTheWorkspaceCounts() throws Exception {
        desk.file("../AGENTS.md", "Someone else's.");
        desk.link("AGENTS.md", desk.file("CLAUDE.md", "Mine."));

        assertThat(rules.brief(desk.context).values()).containsExactly("# Instructions from AGENTS.md\nMine.");
    }

    @Test
    void aLinkToAHiddenFileIsNotRead() throws Exception {
        desk.file("../.git/HEAD", "");
        desk.link("AGENTS.md", desk.file(desk.home.resolve("diary.md"), "private"));

        assertThat(rules.brief(desk.context)).isEmpty();
        assertThat(rules.examine(desk.context))
                .singleElement()
                .matches(finding -> finding.detail().contains("link"));
    }

    @Test
    void aLongFileIsCutWithANote() throws Exception {
        desk.file("AGENTS.md", "123456789\n".repeat(5000));

        assertThat(rules.brief(desk.context).values())
                .singleElement()
                .asString()
                .hasSizeLessThan(33_000)
                .endsWith("path AGENTS.md, offset 3277.]");
        assertThat(rules.examine(desk.context)).singleElement().matches(finding -> !finding.isHealthy());
    }
}
