package dev.deskproof.core.problem;

/**
 * One line of a health check.
 *
 * @param subject what was examined, in a word or two
 * @param remedy empty if all is well
 */
public record Finding(String subject, String detail, String remedy) {
    public static Finding healthy(String subject, String detail) {
        return new Finding(subject, detail, "");
    }

    public static Finding of(String subject, Problem problem) {
        return new Finding(subject, problem.cause(), problem.remedy());
    }

    public boolean isHealthy() {
        return remedy.isEmpty();
    }
}
