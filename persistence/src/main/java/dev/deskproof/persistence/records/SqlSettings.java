package dev.deskproof.persistence.records;

import static dev.deskproof.persistence.schema.Tables.SETTING;

import dev.deskproof.core.settings.SettingRecords;
import java.nio.file.Path;
import java.util.Map;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

record SqlSettings(DSLContext db) implements SettingRecords {
    @Override
    public Map<String, String> in(@Nullable Path workspace) {
        return db.selectFrom(SETTING)
                .where(SETTING.WORKSPACE.eq(key(workspace)))
                .fetchMap(SETTING.NAME, SETTING.VALUE);
    }

    @Override
    public void put(@Nullable Path workspace, String name, String value) {
        remove(workspace, name);
        db.insertInto(SETTING)
                .set(SETTING.WORKSPACE, key(workspace))
                .set(SETTING.NAME, name)
                .set(SETTING.VALUE, value)
                .execute();
    }

    @Override
    public void remove(@Nullable Path workspace, String name) {
        db.deleteFrom(SETTING)
                .where(SETTING.WORKSPACE.eq(key(workspace)), SETTING.NAME.eq(name))
                .execute();
    }

    private static String key(@Nullable Path workspace) {
        return workspace == null ? "" : workspace.toString();
    }
}
