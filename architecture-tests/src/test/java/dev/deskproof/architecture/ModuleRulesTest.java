package dev.deskproof.architecture;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaAccess;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.importer.ImportOption;
import com.tngtech.archunit.junit.AnalyzeClasses;
import com.tngtech.archunit.junit.ArchTest;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.conditions.ArchConditions;
import dev.deskproof.core.effect.Effect;
import dev.deskproof.core.store.Transaction;
import dev.deskproof.core.tool.Proposal;
import org.jspecify.annotations.NullMarked;

@AnalyzeClasses(packages = "dev.deskproof", importOptions = ImportOption.DoNotIncludeTests.class)
class ModuleRulesTest {
    private static final String CORE = "dev.deskproof.core..";
    private static final String CLI = "dev.deskproof.cli..";
    private static final String GENERATED = "dev.deskproof.persistence.schema..";
    private static final String[] ADAPTERS = {
        "dev.deskproof.persistence..", "dev.deskproof.providers..", "dev.deskproof.tools.."
    };

    @ArchTest
    static final ArchRule CORE_NEEDS_ONLY_THE_JDK = classes()
            .that()
            .resideInAPackage(CORE)
            .should()
            .onlyDependOnClassesThat()
            .resideInAnyPackage(CORE, "java..", "org.jspecify..")
            .because("an embedding program gets no library with the core");

    @ArchTest
    static final ArchRule CORE_DOES_NO_IO = noClasses()
            .that()
            .resideInAPackage(CORE)
            .should()
            .dependOnClassesThat()
            .haveNameMatching(
                    "java\\.(sql|awt|net\\.http|nio\\.channels)\\..*|java\\.nio\\.file\\.Files|java\\.io\\.(RandomAccess)?File.*"
                            + "|java\\.net\\.(.*Socket.*|URL.*|Inet.*)|java\\.lang\\.Process.*")
            .because("all that touches the world is behind a port");

    @ArchTest
    static final ArchRule ADAPTERS_ARE_STRANGERS = slices().matching("dev.deskproof.(*)..")
            .that(DescribedPredicate.describe(
                    "are adapters", slice -> slice.stream().allMatch(resideInAnyPackage(ADAPTERS))))
            .should()
            .notDependOnEachOther()
            .because("what one needs from another is a core port");

    @ArchTest
    static final ArchRule NOTHING_DEPENDS_ON_A_SHELL = noClasses()
            .that()
            .resideOutsideOfPackage(CLI)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(CLI, "picocli..", "org.jline..");

    @ArchTest
    static final ArchRule SHELLS_USE_ADAPTERS_BY_THEIR_FRONT_DOORS = noClasses()
            .that()
            .resideInAPackage(CLI)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "dev.deskproof.persistence.*..", "dev.deskproof.providers.*..", "dev.deskproof.tools.*..");

    @ArchTest
    static final ArchRule THE_ENGINE_IS_BEHIND_THE_FACADE = noClasses()
            .that()
            .resideOutsideOfPackage(CORE)
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage(
                    "..core.loop..",
                    "..core.gate..",
                    "..core.change..",
                    "..core.dispatch..",
                    "..core.toolbox..",
                    "..core.follow..",
                    "..core.stretch..",
                    "..core.proof..",
                    "..core.board..",
                    "..core.orders..",
                    "..core.compaction..",
                    "..core.undo..")
            .because("whatever a shell can do is a call on the facade");

    @ArchTest
    static final ArchRule SHELLS_OPEN_NO_TRANSACTION = noClasses()
            .that()
            .resideInAPackage(CLI)
            .should()
            .dependOnClassesThat()
            .areAssignableTo(Transaction.class)
            .because("a rule found in a shell is in the wrong place");

    @ArchTest
    static final ArchRule SQL_STAYS_IN_PERSISTENCE = noClasses()
            .that()
            .resideOutsideOfPackage("dev.deskproof.persistence..")
            .should()
            .dependOnClassesThat()
            .resideInAnyPackage("java.sql..", "org.jooq..", "org.sqlite..", "tools.jackson..");

    @ArchTest
    static final ArchRule PACKAGES_FORM_NO_CYCLE = slices().matching("dev.deskproof.(**)")
            .should()
            .beFreeOfCycles()
            .ignoreDependency(resideInAPackage(GENERATED), resideInAPackage(GENERATED));

    @ArchTest
    static final ArchRule EVERYTHING_IS_NULL_MARKED = classes()
            .that(not(resideInAPackage(GENERATED)))
            .should(ArchConditions.be(DescribedPredicate.<JavaClass>describe(
                    "in a @NullMarked package", type -> type.getPackage().isAnnotatedWith(NullMarked.class))));

    @ArchTest
    static final ArchRule ONLY_THE_GATE_STARTS_AN_EFFECT =
            onlyCalledFrom(Effect.class.getName(), "startedBy", "dev.deskproof.core.gate.Gate");

    @ArchTest
    static final ArchRule ONLY_THE_GATE_ADMITS_A_CALL =
            onlyCalledFrom("dev.deskproof.core.gate.Gate$Ruling$Started", "<init>", "dev.deskproof.core.gate.Gate");

    @ArchTest
    static final ArchRule ONLY_A_CALL_TOUCHES_A_TOOLS_WORK =
            onlyCalledFrom(Proposal.class.getName(), "work", "dev.deskproof.core.stretch.Call");

    @ArchTest
    static final ArchRule ONLY_ADMITTED_CALLS_ARE_RUN =
            onlyCalledFrom("dev.deskproof.core.stretch.Call", "work", "dev.deskproof.core.stretch.Calls");

    @ArchTest
    static final ArchRule ONLY_THE_BOARD_APPROVES =
            onlyCalledFrom("dev.deskproof.core.ticket.Course", "approved", "dev.deskproof.core.board.Boards");

    @ArchTest
    static final ArchRule ONLY_THE_USERS_UNDO_NEEDS_NO_LEAVE =
            onlyCalledFrom("dev.deskproof.core.gate.Gate", "startForUser", "dev.deskproof.core.undo.Undoing");

    @ArchTest
    static final ArchRule ONLY_A_SCREEN_PRINTS = noClasses()
            .that()
            .resideInAnyPackage(CORE, CLI)
            .should()
            .accessField(System.class, "out")
            .orShould()
            .accessField(System.class, "err")
            .because("screens remove control sequences");

    private static ArchRule onlyCalledFrom(String owner, String member, String caller) {
        return noClasses()
                .that()
                .doNotHaveFullyQualifiedName(caller)
                .and()
                .doNotHaveFullyQualifiedName(owner)
                .should()
                .accessTargetWhere(DescribedPredicate.<JavaAccess<?>>describe(
                        "it is " + owner + "." + member,
                        access -> access.getTargetOwner().getName().equals(owner)
                                && access.getName().equals(member)))
                .because("nothing may avoid the gate or the checks");
    }
}
