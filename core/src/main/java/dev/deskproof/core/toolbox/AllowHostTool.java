package dev.deskproof.core.toolbox;

import dev.deskproof.core.change.RunChange;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.permission.Action;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.prompt.Say;
import dev.deskproof.core.tool.Proposal;
import dev.deskproof.core.tool.ToolResult;
import java.util.List;
import java.util.stream.Stream;

/** Adds a host to the run's profile, once the gate has let that through. */
public final class AllowHostTool extends OwnTool {
    public static final String NAME = "allow_host";
    private static final int MOST_HOSTS_AT_ONCE = 3;

    AllowHostTool() {
        super(NAME, "network");
    }

    /** Proposes a call for each host that a tool could not do without, unless the user has denied it in this run. */
    public static void proposeFor(List<Grant> hosts, RunChange change, boolean asErrand) {
        List<Effect> settledOrComing = Stream.concat(
                        change.tx().effects().refused(change.run().id()).stream(), change.open().stream())
                .filter(effect -> effect.tool().equals(NAME))
                .toList();
        hosts.stream()
                .map(host -> Json.object("host", host.value()))
                .distinct()
                .filter(arguments -> settledOrComing.stream()
                        .noneMatch(effect -> effect.arguments().equals(arguments)))
                .limit(MOST_HOSTS_AT_ONCE)
                .forEach(arguments -> change.propose(
                        asErrand
                                ? Effect.errand(change.nextEffectId(), NAME, arguments)
                                : Effect.proposed(change.nextEffectId(), null, NAME, arguments)));
    }

    @Override
    Proposal propose(Json.Obj arguments, OwnContext context) {
        Grant host = host(arguments);
        Action action = Action.of(host.value(), Risk.APPROVE, Action.Reach.NONE)
                .because("lets commands send data to this host, and fetch from it")
                .needing(host);
        return new Proposal(action, () -> ToolResult.of(Say.HOST_ALLOWED.with()));
    }

    @Override
    public void apply(RunChange change, Json arguments) {
        change.update(change.run().with(change.run().profile().plusHosts(List.of(host(arguments)))));
    }

    private static Grant host(Json arguments) {
        return Grant.host(arguments.get("host").text());
    }
}
