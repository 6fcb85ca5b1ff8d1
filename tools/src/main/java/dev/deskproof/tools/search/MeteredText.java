package dev.deskproof.tools.search;

/** Text whose characters may be looked at only so many times, which bounds a regular expression's backtracking. */
public final class MeteredText implements CharSequence {
    /** The allowance is used up. */
    public static final class TooCostlyException extends RuntimeException {}

    private String text = "";
    private long looks;
    private long allowed;

    public void show(String next, long allowance) {
        text = next;
        allowed = looks + allowance;
    }

    long looks() {
        return looks;
    }

    @Override
    public char charAt(int index) {
        if (++looks > allowed) {
            throw new TooCostlyException();
        }
        return text.charAt(index);
    }

    @Override
    public int length() {
        return text.length();
    }

    @Override
    public CharSequence subSequence(int start, int end) {
        return text.subSequence(start, end);
    }

    @Override
    public String toString() {
        return text;
    }
}
