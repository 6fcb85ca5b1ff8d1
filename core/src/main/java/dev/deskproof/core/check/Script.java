package dev.deskproof.core.check;

import java.util.List;

/**
 * What an interpreter is told to run.
 *
 * @param text a file, a module or code, by the form
 * @param arguments the words after it
 */
record Script(Form form, String text, List<String> arguments) {
    /** How the interpreter gets its program. */
    enum Form {
        FILE,
        MODULE,
        SHELL_LINE,
        OTHER_CODE,
        /** The file is parsed and not run. */
        SYNTAX_ONLY,
        /** The interpreter's own test runner finds the files. */
        TESTS,
        STANDARD_INPUT
    }

    private static final Names SHELLS = new Names("programs.shell");
    private static final Names VALUED = new Names("options.interpreter");
    private static final Names INLINE = new Names("options.inline");
    private static final Names SYNTAX = new Names("options.syntax");

    static Script of(Invocation call) {
        List<String> words = call.arguments();
        String program = call.program().replaceFirst("(?<=\\D)[\\d.]+$", "");
        boolean shell = SHELLS.has(program);
        Form form = program.equals("eval") ? Form.SHELL_LINE : Form.FILE;
        for (int i = 0; i < words.size() && !words.get(i).equals("-"); i++) {
            String word = words.get(i);
            if (word.equals("--test")) {
                return new Script(Form.TESTS, "", words);
            } else if (!word.startsWith("-")) {
                return new Script(form, word, words.subList(i + 1, words.size()));
            } else if (SYNTAX.has(program + word)) {
                form = Form.SYNTAX_ONLY;
            } else if (shell ? word.matches("-[a-z]*c") : INLINE.has(program + word)) {
                form = shell ? Form.SHELL_LINE : Form.OTHER_CODE;
            } else if (word.equals("-m") && !shell) {
                form = Form.MODULE;
            } else if (shell ? word.matches("-[a-z]*[oO]") : VALUED.has(word)) {
                i++;
            }
        }
        return new Script(Form.STANDARD_INPUT, "", List.of());
    }
}
