package dev.deskproof.core.toolbox;

import dev.deskproof.core.gate.Gate;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Proposal;

/** Describes a question. The gate puts it to the user, and their answer becomes the result. */
final class AskUserTool extends OwnTool {
    AskUserTool() {
        super(Gate.ASK_USER, "working");
    }

    @Override
    public boolean runsAlone() {
        return true;
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        String question = arguments.get("question").text().strip();
        if (question.isEmpty()) {
            throw new ProblemException("The question is empty.", "Say what you need to know.");
        }
        return new Proposal(Action.reading(question), () -> {
            throw new IllegalStateException("A question is answered, never run");
        });
    }
}
