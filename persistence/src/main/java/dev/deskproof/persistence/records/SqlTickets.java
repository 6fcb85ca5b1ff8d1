package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.HAND_OVER;
import static dev.deskproof.persistence.schema.Tables.TICKET;

import dev.deskproof.core.job.JobId;
import dev.deskproof.core.job.TicketId;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.ticket.Board;
import dev.deskproof.core.ticket.HandOver;
import dev.deskproof.core.ticket.Ticket;
import dev.deskproof.core.ticket.TicketRecords;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.HandOverRecord;
import dev.deskproof.persistence.schema.tables.records.TicketRecord;
import java.util.List;
import java.util.Optional;
import org.jooq.impl.DSL;

record SqlTickets(Sql sql, JsonCodec json) implements TicketRecords {
    private static final Compiled<TicketRecord> BY_ID = Compiled.selectFrom(
            TICKET,
            select -> select.where(TICKET.JOB_ID.eq(DSL.param(String.class)), TICKET.NUMBER.eq(DSL.param(Long.class))));

    @Override
    public void save(Ticket ticket) {
        sql.upsert(
                new TicketRecord(
                        ticket.id().job().value(),
                        (long) ticket.id().number(),
                        ticket.isOpen() ? 1L : 0L,
                        json.write(ticket.toJson())),
                List.of(TICKET.JOB_ID, TICKET.NUMBER));
    }

    @Override
    public void save(HandOver handOver) {
        TicketId ticket = handOver.ticket();
        sql.upsert(
                new HandOverRecord(
                        ticket.job().value(),
                        (long) ticket.number(),
                        (long) handOver.round(),
                        json.write(handOver.toJson())),
                List.of(HAND_OVER.JOB_ID, HAND_OVER.TICKET, HAND_OVER.ROUND));
    }

    @Override
    public Ticket get(TicketId id) {
        return sql.map(BY_ID, this::ticket, id.job().value(), id.number()).getFirst();
    }

    @Override
    public Board boardOf(JobId job) {
        return new Board(sql.dsl()
                .selectFrom(TICKET)
                .where(TICKET.JOB_ID.eq(job.value()))
                .orderBy(TICKET.NUMBER)
                .fetch(this::ticket));
    }

    @Override
    public Optional<HandOver> lastHandOver(TicketId ticket) {
        return newest(ticket, 1).stream().findFirst();
    }

    @Override
    public List<HandOver> handOvers(TicketId ticket) {
        return newest(ticket, Integer.MAX_VALUE).reversed();
    }

    private List<HandOver> newest(TicketId ticket, int limit) {
        return sql.dsl()
                .selectFrom(HAND_OVER)
                .where(HAND_OVER.JOB_ID.eq(ticket.job().value()), HAND_OVER.TICKET.eq((long) ticket.number()))
                .orderBy(HAND_OVER.ROUND.desc())
                .limit(limit)
                .fetch(row -> HandOver.from(json.parse(row.getBody())));
    }

    private Ticket ticket(TicketRecord row) {
        return Ticket.from(json.parse(row.getBody()));
    }
}
