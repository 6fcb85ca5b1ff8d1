package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.EFFECT;
import static dev.deskproof.persistence.schema.Tables.JOURNAL;

import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.journal.HistoryFilter;
import dev.deskproof.core.journal.Journal;
import dev.deskproof.core.journal.JournalEntry;
import dev.deskproof.core.journal.RunEvent;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.run.RunId;
import dev.deskproof.core.run.RunRecord;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.JournalRecord;
import java.time.Instant;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.SortField;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

record SqlJournal(Sql sql, JsonCodec json) implements Journal {
    private static final Compiled<JournalRecord> OF_RUN = pageBy(JOURNAL.RUN_ID);
    private static final Compiled<JournalRecord> BELOW_RUN = pageBy(JOURNAL.LEAD_ID);
    private static final Compiled<JournalRecord> LAST = Compiled.selectFrom(
            JOURNAL, select -> select.orderBy(JOURNAL.SEQUENCE.desc()).limit(DSL.inline(1)));
    private static final Compiled<JournalRecord> DISTURBANCES = Compiled.selectFrom(
            JOURNAL,
            select -> select.where(
                    JOURNAL.SEQUENCE.gt(DSL.param(Long.class)),
                    JOURNAL.NAME.ne(DSL.inline(EventRows.MESSAGE_ADDED)),
                    JOURNAL.NAME.notLike(DSL.inline(EventRows.EFFECT_PREFIX + "%"))));

    private static Compiled<JournalRecord> pageBy(Field<String> run) {
        return Compiled.selectFrom(
                JOURNAL,
                select -> select.where(run.eq(DSL.param(String.class)), JOURNAL.SEQUENCE.gt(DSL.param(Long.class)))
                        .orderBy(JOURNAL.SEQUENCE)
                        .limit(DSL.param(Long.class)));
    }

    @Override
    public long append(Instant at, @Nullable RunId run, RunEvent.Recorded event) {
        return append(at, run, null, event);
    }

    @Override
    public long appendFor(Instant at, RunRecord run, RunEvent.Recorded event) {
        return append(at, run.id(), run.above().isEmpty() ? null : run.lead(), event);
    }

    private long append(Instant at, @Nullable RunId run, @Nullable RunId lead, RunEvent.Recorded event) {
        JournalRecord row = new EventRows(sql, json).write(event);
        row.setAt(at.toEpochMilli());
        row.setRunId(run == null ? null : run.value());
        row.setLeadId(lead == null ? null : lead.value());
        return sql.insert(row);
    }

    @Override
    public long last() {
        return sql.fetch(LAST).stream()
                .mapToLong(JournalRecord::getSequence)
                .findFirst()
                .orElse(0);
    }

    @Override
    public List<JournalEntry> of(RunId run, long after, int limit) {
        return Stream.concat(
                        sql.fetch(OF_RUN, run.value(), after, limit).stream(),
                        sql.fetch(BELOW_RUN, run.value(), after, limit).stream())
                .sorted(Comparator.comparing(JournalRecord::getSequence))
                .limit(limit)
                .map(this::entry)
                .toList();
    }

    @Override
    public Set<RunId> disturbedSince(long after) {
        return sql.fetch(DISTURBANCES, after).stream()
                .map(JournalRecord::getRunId)
                .filter(Objects::nonNull)
                .map(RunId::new)
                .collect(Collectors.toSet());
    }

    @Override
    public List<JournalEntry> history(HistoryFilter filter, long after, int limit) {
        return matching(audited(filter).and(JOURNAL.SEQUENCE.gt(after)), JOURNAL.SEQUENCE.asc(), limit);
    }

    @Override
    public List<JournalEntry> recentHistory(HistoryFilter filter, int limit) {
        return matching(audited(filter), JOURNAL.SEQUENCE.desc(), limit).reversed();
    }

    private static Condition audited(HistoryFilter filter) {
        RunId run = filter.run();
        Risk least = filter.leastRisk();
        Instant since = filter.since();
        Condition stillStarted = JOURNAL.NAME
                .eq(EventRows.nameOf(Effect.State.STARTED))
                .and(EFFECT.STATE.eq(Labels.of(Effect.State.STARTED)));
        return DSL.and(
                JOURNAL.NAME.in(EventRows.AUDITED).or(stillStarted),
                run == null ? DSL.noCondition() : JOURNAL.RUN_ID.eq(run.value()),
                since == null ? DSL.noCondition() : JOURNAL.AT.ge(since.toEpochMilli()),
                least == null
                        ? DSL.noCondition()
                        : EFFECT.RISK.in(EnumSet.range(least, Risk.CRITICAL).stream()
                                .map(Labels::of)
                                .toList()));
    }

    private List<JournalEntry> matching(Condition condition, SortField<Long> order, int limit) {
        return sql.dsl()
                .select(JOURNAL.fields())
                .from(JOURNAL)
                .leftJoin(EFFECT)
                .on(EFFECT.RUN_ID.eq(JOURNAL.RUN_ID), EFFECT.NUMBER.eq(JOURNAL.EFFECT_NUMBER))
                .where(condition)
                .orderBy(order)
                .limit(limit)
                .fetchInto(JOURNAL)
                .map(this::entry);
    }

    private JournalEntry entry(JournalRecord row) {
        RunId run = row.getRunId() == null ? null : new RunId(row.getRunId());
        return new JournalEntry(
                row.getSequence(), Instant.ofEpochMilli(row.getAt()), run, new EventRows(sql, json).read(row));
    }
}
