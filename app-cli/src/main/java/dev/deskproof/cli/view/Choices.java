package dev.deskproof.cli.view;

import dev.deskproof.core.permission.Grant;
import dev.deskproof.core.permission.Mode;
import dev.deskproof.core.permission.Risk;
import dev.deskproof.core.settings.Setting;
import dev.deskproof.core.text.Labels;
import java.util.Arrays;
import java.util.Iterator;

/** The values that shell completion offers. */
public final class Choices {
    private Choices() {}

    private static Iterator<String> labels(Enum<?>[] constants) {
        return Arrays.stream(constants).map(Labels::of).iterator();
    }

    /** The modes. */
    public static final class Modes implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return labels(Mode.values());
        }
    }

    /** The risks. */
    public static final class Risks implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return labels(Risk.values());
        }
    }

    /** The kinds of rule. */
    public static final class Kinds implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return labels(Grant.Kind.values());
        }
    }

    /** The settings. */
    public static final class SettingNames implements Iterable<String> {
        @Override
        public Iterator<String> iterator() {
            return Setting.ALL.stream().map(Setting::name).iterator();
        }
    }
}
