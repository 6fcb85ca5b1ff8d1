import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.DriverManager;
import org.jooq.codegen.GenerationTool;
import org.jooq.meta.jaxb.Configuration;
import org.jooq.meta.jaxb.Database;
import org.jooq.meta.jaxb.ForcedType;
import org.jooq.meta.jaxb.Generate;
import org.jooq.meta.jaxb.Generator;
import org.jooq.meta.jaxb.Target;

/** Applies the migrations in one folder to an empty database, and writes its jOOQ classes to another. */
public final class GenerateSchema {
    private GenerateSchema() {}

    public static void main(String[] args) throws Exception {
        try (var connection = DriverManager.getConnection("jdbc:sqlite::memory:");
                var statement = connection.createStatement()) {
            for (int version = 1; Files.exists(Path.of(args[0], version + ".sql")); version++) {
                statement.executeUpdate(Files.readString(Path.of(args[0], version + ".sql")));
            }
            var database = new Database()
                    .withName("org.jooq.meta.sqlite.SQLiteDatabase")
                    .withIncludeCheckConstraints(false)
                    .withForcedTypes(new ForcedType().withName("BIGINT").withIncludeTypes("(?i)INTEGER"));
            var generate = new Generate()
                    .withRelations(false)
                    .withIndexes(false)
                    .withWhereMethodOverrides(false)
                    .withRenameMethodOverrides(false);
            var target = new Target()
                    .withPackageName("dev.deskproof.persistence.schema")
                    .withDirectory(args[1]);
            var tool = new GenerationTool();
            tool.setConnection(connection);
            tool.run(new Configuration()
                    .withGenerator(new Generator()
                            .withDatabase(database)
                            .withGenerate(generate)
                            .withTarget(target)));
        }
    }
}
