package dev.deskproof.persistence.snapshots;

import dev.deskproof.core.snapshot.Omission;
import dev.deskproof.persistence.snapshots.Catalog.Item;
import dev.deskproof.persistence.snapshots.Lookahead.Survey;
import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** One walk over the covered folder beside its last snapshot. It stores new listings only for folders that differ. */
final class Scan {
    /** Past this much reading of files that proved unchanged, their new times are worth a write. */
    private static final long WASTED_EFFORT = 4 << 20;

    private final Blobs blobs;
    private final Intake intake;
    private final Limits limits;
    private final Cover cover;
    private final Item last;
    private final Lookahead lookahead;
    private final List<Omission> omissions = new ArrayList<>();
    private int room;
    private int entries;
    private boolean changed;

    Scan(Blobs blobs, Intake intake, Limits limits, Cover cover, Item last) {
        this.blobs = blobs;
        this.intake = intake;
        this.limits = limits;
        this.cover = cover;
        this.last = last;
        this.lookahead = new Lookahead(last.entries());
        // What is covered already has its place, so that a flood of new files cannot push it out.
        this.room = Math.max(0, limits.entries() - last.entries());
    }

    /** It has the last snapshot's id if nothing has changed. */
    Item run() throws InterruptedException {
        Entry before = last.top().name().equals(cover.path()) ? last.top() : Entry.absent(cover.path());
        try (lookahead;
                var top = new Site(Folder.at(cover.folder()), cover.path())) {
            Entry now = folder(top, Stat.unknown(Stat.FOLDER), before, false, Gap.NONE);
            changed |= !now.saysTheSameAs(before);
            disclose(cover.path().isEmpty() ? "." : cover.path(), now);
            return new Item(changed ? Catalog.randomName() : last.id(), now, entries);
        }
    }

    List<Omission> omissions() {
        omissions.sort(Comparator.comparing(Omission::path));
        return omissions;
    }

    private Entry folder(Site site, Stat stat, Entry before, boolean generated, Gap given) throws InterruptedException {
        Map<String, Entry> known = blobs.listing(before);
        Gap gap = given;
        Survey survey = null;
        if (gap == Gap.NONE) {
            try {
                survey = admit(site, known);
                gap = survey == null ? Gap.TOO_LARGE : Gap.NONE;
            } catch (NoSuchFileException e) {
                return Entry.absent(site.name());
            } catch (IOException e) {
                gap = Gap.UNREADABLE;
            }
        }
        var self = new Entry(site.name(), stat, intake.isSettled(stat), "", before.object(), generated, gap);
        long listing = list(site, self, survey == null ? new Survey(namesOf(known), Map.of()) : survey, known);
        return new Entry(site.name(), stat, self.settled(), "", listing, generated, gap);
    }

    /** The folder's names, if the limits leave room for them. */
    private @Nullable Survey admit(Site site, Map<String, Entry> known) throws IOException, InterruptedException {
        int most = site.depth() > Limits.DEPTH ? 0 : Math.min(Limits.ENTRIES_IN_A_FOLDER, known.size() + room);
        Survey survey = lookahead.claim(site.folder()).orElse(null);
        if (survey == null) {
            survey = site.folder()
                    .names(most)
                    .map(names -> new Survey(names, Map.of()))
                    .orElse(null);
        }
        if (survey == null || survey.names().size() > most) {
            return null;
        }
        room -= Math.max(0, survey.names().size() - known.size());
        lookahead.offer(site.folder(), survey.names(), known);
        return survey;
    }

    private static Map<String, Path> namesOf(Map<String, Entry> known) {
        var names = new HashMap<String, Path>();
        for (String name : known.keySet()) {
            try {
                names.put(name, Names.path(name));
            } catch (InvalidPathException ignored) {
                // It was listed under another locale, and leaves the cover.
            }
        }
        return names;
    }

    /** Returns the folder's listing: the one that it had, unless a new one says more. */
    private long list(Site site, Entry self, Survey survey, Map<String, Entry> known) throws InterruptedException {
        Map<String, Path> names = survey.names();
        if (names.containsKey(".git")) {
            site.markAsRepository();
        }
        var listing = new ArrayList<Entry>(names.size());
        boolean identical = true;
        for (Map.Entry<String, Path> named : names.entrySet()) {
            String name = named.getKey();
            Entry before = known.get(name);
            Entry now = entry(
                    site,
                    self,
                    name,
                    named.getValue(),
                    survey.stats().get(name),
                    before == null ? Entry.absent(name) : before);
            if (Thread.interrupted()) {
                throw new InterruptedException();
            }
            if (now.stat().exists() || self.gap() != Gap.NONE) {
                listing.add(now);
                if (before == null || !now.isStoredAs(before)) {
                    identical = false;
                    changed |= before == null || !now.saysTheSameAs(before);
                }
            }
            if (now.gap() != Gap.NONE && (now.gap() != Gap.UNREADABLE || self.gap() != Gap.UNREADABLE)) {
                disclose(site.pathOf(name), now);
            }
        }
        entries += listing.size();
        if (listing.size() != known.size()) {
            identical = false;
            changed = true;
        }
        if (listing.isEmpty()) {
            return Blobs.NONE;
        }
        boolean worthStoring = !identical && (changed || intake.effort() > WASTED_EFFORT);
        return worthStoring ? blobs.put("", Listings.encode(listing)) : self.object();
    }

    private Entry entry(Site site, Entry parent, String name, Path file, @Nullable Stat surveyed, Entry before)
            throws InterruptedException {
        if (cover.hasFences() && cover.isFenced(site.pathOf(name))) {
            return Entry.bare(name, Stat.unknown(Stat.FOLDER), Gap.FENCED);
        }
        Stat stat;
        try {
            stat = surveyed != null ? surveyed : site.folder().stat(file);
        } catch (IOException e) {
            stat = Stat.unknown(before.stat().exists() ? before.stat().mode() : Stat.FILE);
            if (!stat.isFolder() && !Names.isRepository(name)) {
                return new Entry(name, stat, false, "", Blobs.NONE, before.generated(), Gap.UNREADABLE);
            }
        }
        if (stat.exists() && Names.isRepository(name)) {
            return Entry.bare(name, Stat.unknown(stat.mode()), Gap.REPOSITORY);
        }
        if (!stat.isFolder()) {
            return stat.hasContent()
                    ? intake.take(site, name, file, stat, before)
                    : Entry.bare(name, Stat.unknown(stat.mode()), Gap.NONE);
        }
        boolean generated = site.isGenerated(name, stat, before);
        Gap gap = Gap.NONE;
        if (generated && (parent.gap() == Gap.LARGE_AND_IGNORED || parent.gap() == Gap.UNLISTED)) {
            gap = Gap.UNLISTED;
        } else if (generated && !parent.generated() && isLarge(site, file, stat, before)) {
            gap = Gap.LARGE_AND_IGNORED;
        }
        try (Site child = site.child(name, file)) {
            return folder(child, stat, before, generated, gap);
        }
    }

    private boolean isLarge(Site site, Path file, Stat stat, Entry before) {
        return (before.gap() == Gap.LARGE_AND_IGNORED && before.isStill(stat))
                || Bulk.isLarge(site.folder(), file, limits);
    }

    private void disclose(String path, Entry entry) {
        Omission.Reason reason = entry.gap().reason();
        if (reason != null) {
            omissions.add(new Omission(entry.stat().isFolder() ? path + "/" : path, reason));
        }
    }
}
