package dev.deskproof.persistence.records;

import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Finds ids by their beginning as a range, which an index can serve and in which no character is a wildcard. */
final class IdPrefix {
    private IdPrefix() {}

    static Condition matches(Field<String> id, String prefix) {
        return prefix.isEmpty() ? DSL.noCondition() : id.ge(prefix).and(id.lt(prefix + "~"));
    }
}
