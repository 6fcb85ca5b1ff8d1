package dev.deskproof.core.toolbox;

import static java.util.stream.Collectors.joining;

import dev.deskproof.core.check.CheckKit;
import dev.deskproof.core.check.Checker;
import dev.deskproof.core.json.Json;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.ToolCall;
import dev.deskproof.core.model.ToolSpec;
import dev.deskproof.core.problem.ProblemException;
import dev.deskproof.core.tool.Tool;
import dev.deskproof.core.tool.Toolkit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;

/** Every tool of a desk, with the core's own. Specs are read when first needed. */
public final class Toolbox {
    private static final String TOOL_CALL = "tool_call";

    /** The tool and arguments that a call means. Arguments that are not JSON are kept as a string. */
    public record Intent(String tool, Json arguments) {}

    private final JsonCodec json;
    private final List<Toolkit> toolkits;
    private final Map<String, Tool> tools = new LinkedHashMap<>();
    private final Map<String, ToolSpec> specs = new ConcurrentHashMap<>();

    /**
     * Collects the tools.
     *
     * @throws ProblemException if two share a name
     */
    public Toolbox(JsonCodec json, List<Toolkit> toolkits, List<Tool> single) {
        this.json = json;
        this.toolkits = List.copyOf(toolkits);
        toolkits.forEach(toolkit -> toolkit.tools().forEach(this::add));
        single.forEach(this::add);
        List.of(
                        new ToolSearch(this::candidates),
                        new PlanTool(),
                        new AskUserTool(),
                        new TicketsTool(),
                        WaitTool.now(),
                        WaitTool.afterAnswer(),
                        new RecallTool(),
                        new AllowHostTool())
                .forEach(this::add);
    }

    private void add(Tool tool) {
        if (tool.name().equals(TOOL_CALL) || tools.putIfAbsent(tool.name(), tool) != null) {
            throw new ProblemException("Two tools are named " + tool.name() + ".", "Give yours another name.");
        }
    }

    public List<Toolkit> toolkits() {
        return toolkits;
    }

    /**
     * What runs checks.
     *
     * @throws ProblemException if no toolkit does
     */
    public Checker checker() {
        return findChecker()
                .orElseThrow(() -> new ProblemException(
                        "This desk cannot run checks.", "Add tools(Tools.standard()) to its builder."));
    }

    public Optional<Checker> findChecker() {
        return toolkits.stream().filter(CheckKit.class::isInstance).findFirst().map(kit -> ((CheckKit) kit).checker());
    }

    public List<String> names() {
        return List.copyOf(tools.keySet());
    }

    /** The tools that a new conversation declares in each request. */
    public List<ToolSpec> declared() {
        return Stream.concat(
                        tools.values().stream()
                                .filter(tool -> tool.group().isEmpty())
                                .map(this::spec),
                        Stream.of(ToolSpec.load(Toolbox.class, TOOL_CALL, json)))
                .toList();
    }

    /** The names of all other tools, by group. */
    public Map<String, List<String>> groupsBeside(List<ToolSpec> declared) {
        var groups = new LinkedHashMap<String, List<String>>();
        tools.values().stream()
                .filter(tool -> declared.stream().noneMatch(spec -> spec.name().equals(tool.name())))
                .forEach(tool -> groups.computeIfAbsent(tool.group().orElse("other"), group -> new ArrayList<>())
                        .add(tool.name()));
        return groups;
    }

    /** Looks through {@code tool_call}, and forgives a name's letter case or a namespace before it. */
    public Intent interpret(ToolCall call) {
        var intent = new Intent(canonical(call.name()), Arguments.parse(call.arguments(), json));
        while (intent.tool().equals(TOOL_CALL)
                && intent.arguments() instanceof Json.Obj outer
                && outer.get("name") instanceof Json.Str(var name)) {
            Json inner = outer.fields().getOrDefault("arguments", outer.with("name", null));
            intent = new Intent(
                    canonical(name), inner instanceof Json.Str(var text) ? Arguments.parse(text, json) : inner);
        }
        return intent;
    }

    public Optional<Tool> find(String name) {
        return Optional.ofNullable(tools.get(name));
    }

    /**
     * The tool with this name, if the run was given it.
     *
     * @throws ProblemException for the model, if not
     */
    public Tool get(String name, List<String> given) {
        if (name.equals(TOOL_CALL)) {
            throw new ProblemException("The call names no tool.", "Send {\"name\": TOOL, \"arguments\": {…}} as JSON.");
        }
        return find(name)
                .filter(tool -> given.contains(name))
                .orElseThrow(() ->
                        new ProblemException("There is no tool named " + name + ".", "Look for one with tool_search."));
    }

    /**
     * The arguments, with near misses repaired.
     *
     * @throws ProblemException with the schema, if they still do not fit it
     */
    public Json.Obj fit(Tool tool, Json arguments) {
        Json.Obj schema = spec(tool).schema();
        Json repaired = Arguments.repair(arguments.isNull() ? Json.object() : arguments, schema, json);
        if (!(repaired instanceof Json.Obj object)) {
            throw misfit(tool, "they are not a valid JSON object");
        }
        List<String> strangers = Arguments.strangers(object, schema);
        if (!strangers.isEmpty()) {
            throw misfit(tool, "it does not take " + String.join(", ", strangers));
        }
        List<String> violations = Arguments.plainlyFit(object, schema) ? List.of() : json.violations(schema, object);
        if (!violations.isEmpty()) {
            throw misfit(tool, violations.stream().limit(10).collect(joining("; ")));
        }
        return object;
    }

    private ProblemException misfit(Tool tool, String how) {
        return new ProblemException(
                "Wrong arguments for " + tool.name() + ": " + how + ".",
                "Its schema is " + json.write(spec(tool).schema()));
    }

    private String canonical(String name) {
        String bare = name.substring(name.lastIndexOf('.') + 1).strip();
        return tools.containsKey(bare)
                ? bare
                : Stream.concat(tools.keySet().stream(), Stream.of(TOOL_CALL))
                        .filter(bare::equalsIgnoreCase)
                        .findFirst()
                        .orElse(name);
    }

    private List<ToolSearch.Candidate> candidates() {
        return tools.values().stream()
                .map(tool -> new ToolSearch.Candidate(spec(tool), tool.group().orElse("")))
                .toList();
    }

    private ToolSpec spec(Tool tool) {
        return specs.computeIfAbsent(tool.name(), name -> tool.spec(json));
    }
}
