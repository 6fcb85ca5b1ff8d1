package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.RULE;

import dev.deskproof.core.approval.Rule;
import dev.deskproof.core.approval.RuleRecords;
import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.text.Labels;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

record SqlRules(DSLContext db) implements RuleRecords {
    @Override
    public Rule add(Path workspace, Grant grant, String by, Instant at) {
        db.insertInto(RULE)
                .set(RULE.WORKSPACE, workspace.toString())
                .set(RULE.KIND, Labels.of(grant.kind()))
                .set(RULE.VALUE, grant.value())
                .set(RULE.CREATED, at.toEpochMilli())
                .set(RULE.CREATED_BY, by)
                .onConflictDoNothing()
                .execute();
        return where(in(workspace).and(RULE.KIND.eq(Labels.of(grant.kind()))).and(RULE.VALUE.eq(grant.value())))
                .getFirst();
    }

    @Override
    public List<Rule> all() {
        return where(DSL.noCondition());
    }

    @Override
    public List<Grant> grantsIn(Path workspace) {
        return where(in(workspace)).stream().map(Rule::grant).toList();
    }

    @Override
    public Optional<Rule> remove(Rule.Id id) {
        Optional<Rule> rule = where(RULE.ID.eq(id.value())).stream().findFirst();
        db.deleteFrom(RULE).where(RULE.ID.eq(id.value())).execute();
        return rule;
    }

    private static Condition in(Path workspace) {
        return RULE.WORKSPACE.eq(workspace.toString());
    }

    private List<Rule> where(Condition condition) {
        return db.selectFrom(RULE)
                .where(condition)
                .orderBy(RULE.ID)
                .fetch(row -> new Rule(
                        new Rule.Id(row.getId()),
                        Path.of(row.getWorkspace()),
                        new Grant(Labels.parse(Grant.Kind.class, row.getKind()), row.getValue()),
                        row.getCreatedBy(),
                        Instant.ofEpochMilli(row.getCreated())));
    }
}
