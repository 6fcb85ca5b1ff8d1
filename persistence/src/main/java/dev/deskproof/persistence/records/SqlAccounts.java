package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.ACCOUNT;

import dev.deskproof.core.account.Account;
import dev.deskproof.core.account.AccountRecords;
import dev.deskproof.core.budget.Budget;
import dev.deskproof.core.budget.Spend;
import dev.deskproof.core.json.JsonCodec;
import dev.deskproof.core.model.Usage;
import dev.deskproof.core.text.Labels;
import dev.deskproof.persistence.database.Compiled;
import dev.deskproof.persistence.database.Sql;
import dev.deskproof.persistence.schema.tables.records.AccountRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Stream;
import org.jooq.Field;
import org.jooq.impl.DSL;

record SqlAccounts(Sql sql, JsonCodec json) implements AccountRecords {
    private static final List<Field<Long>> AMOUNTS = List.of(
            ACCOUNT.CALLS,
            ACCOUNT.ESTIMATED,
            ACCOUNT.UNPRICED,
            ACCOUNT.INPUT,
            ACCOUNT.CACHE_READ,
            ACCOUNT.CACHE_WRITE,
            ACCOUNT.OUTPUT,
            ACCOUNT.MICROS,
            ACCOUNT.MILLIS,
            ACCOUNT.RESERVED_CALLS,
            ACCOUNT.RESERVED_TOKENS,
            ACCOUNT.RESERVED_MICROS);
    private static final Compiled<AccountRecord> BY_ID = Compiled.selectFrom(
            ACCOUNT,
            select -> select.where(ACCOUNT.KIND.eq(DSL.param(String.class)), ACCOUNT.NAME.eq(DSL.param(String.class))));
    private static final Compiled<AccountRecord> ADD = Compiled.of(ACCOUNT, dsl -> {
        List<Field<?>> columns = Stream.<Field<?>>concat(Stream.of(ACCOUNT.KIND, ACCOUNT.NAME), AMOUNTS.stream())
                .toList();
        var sums = new LinkedHashMap<Field<Long>, Field<Long>>();
        AMOUNTS.forEach(amount -> sums.put(amount, amount.plus(DSL.excluded(amount))));
        return dsl.insertInto(ACCOUNT, columns)
                .values(columns.stream().map(DSL::param).toList())
                .onConflict(ACCOUNT.KIND, ACCOUNT.NAME)
                .doUpdate()
                .set(sums);
    });

    @Override
    public Account get(Account.Id id) {
        return sql.map(BY_ID, this::account, Labels.of(id.kind()), id.name()).stream()
                .findFirst()
                .orElseGet(() -> new Account(id, Spend.NONE, Account.Reserved.NONE, Budget.NONE));
    }

    @Override
    public void add(Account.Id id, Spend spent, Account.Reserved reserved) {
        Usage usage = spent.usage();
        sql.execute(
                ADD,
                Labels.of(id.kind()),
                id.name(),
                spent.calls(),
                spent.estimated(),
                spent.unpriced(),
                usage.input(),
                usage.cacheRead(),
                usage.cacheWrite(),
                usage.output(),
                spent.micros(),
                spent.millis(),
                reserved.calls(),
                reserved.tokens(),
                reserved.micros());
    }

    @Override
    public void limit(Account.Id id, Budget limit) {
        add(id, Spend.NONE, Account.Reserved.NONE);
        sql.dsl()
                .update(ACCOUNT)
                .set(ACCOUNT.LIMITS, json.write(limit.toJson()))
                .where(ACCOUNT.KIND.eq(Labels.of(id.kind())), ACCOUNT.NAME.eq(id.name()))
                .execute();
    }

    @Override
    public List<Account> days() {
        return sql.dsl()
                .selectFrom(ACCOUNT)
                .where(ACCOUNT.KIND.eq(Labels.of(Budget.Scope.DAY)), ACCOUNT.CALLS.gt(0L))
                .orderBy(ACCOUNT.NAME.desc())
                .fetch(this::account);
    }

    private Account account(AccountRecord row) {
        return new Account(
                new Account.Id(Labels.parse(Budget.Scope.class, row.getKind()), row.getName()),
                new Spend(
                        row.getCalls(),
                        row.getEstimated(),
                        row.getUnpriced(),
                        new Usage(row.getInput(), row.getCacheRead(), row.getCacheWrite(), row.getOutput()),
                        row.getMicros(),
                        row.getMillis()),
                new Account.Reserved(row.getReservedCalls(), row.getReservedTokens(), row.getReservedMicros()),
                row.getLimits() == null ? Budget.NONE : Budget.from(json.parse(row.getLimits())));
    }
}
