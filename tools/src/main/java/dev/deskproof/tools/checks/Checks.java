package dev.deskproof.tools.checks;

import dev.deskproof.core.check.CheckKit;
import dev.deskproof.core.check.Checker;
import dev.deskproof.core.tool.Tool;
import java.util.List;

/** Lets runs have checks. It gives the model no tool and no instructions. */
public final class Checks implements CheckKit {
    @Override
    public List<Tool> tools() {
        return List.of();
    }

    @Override
    public Checker checker() {
        return new LocalChecker();
    }
}
