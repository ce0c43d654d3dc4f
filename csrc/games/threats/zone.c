#include "games/threats/zone.h"

#include <string.h>

enum { ZONE_CELLS = 2, CELL_SETS }; /* the sets of a claim begin with one for each Role */

static size_t tight_offset(const Ground *ground, int slack) {
    return CELL_SETS * (size_t)ground->cell_words + (size_t)slack * (size_t)ground->line_words;
}

static void copy_words(uint64_t *to, const uint64_t *from, int words) {
    memcpy(to, from, (size_t)words * sizeof(uint64_t));
}

size_t claim_words(const Ground *ground) {
    return tight_offset(ground, MOST_SLACK);
}

void claim_write(const Ground *ground, const Fight *fight, const Zone *zone, Claim *claim) {
    int words = ground->cell_words;
    copy_words(claim + ATTACKER * words, fight->stones[ATTACKER], words);
    copy_words(claim + DEFENDER * words, fight->stones[DEFENDER], words);
    copy_words(claim + ZONE_CELLS * words, zone->cells, words);
    for (int slack = 0; slack < MOST_SLACK; slack++) {
        copy_words(claim + tight_offset(ground, slack), zone->tight[slack], ground->line_words);
    }
}

static void write_image(const uint64_t *set, int words, const uint16_t *images, uint64_t *image) {
    memset(image, 0, (size_t)words * sizeof(uint64_t));
    for (Members member = members_of(set, words); next_member(&member);) {
        add_member(image, images[member.number]);
    }
}

void claim_write_image(const Ground *ground, const Claim *claim, int symmetry, Claim *image) {
    for (int set = 0; set < CELL_SETS; set++) {
        int offset = set * ground->cell_words;
        write_image(claim + offset, ground->cell_words, ground->symmetries.image[symmetry],
                    image + offset);
    }
    for (int slack = 0; slack < MOST_SLACK; slack++) {
        size_t offset = tight_offset(ground, slack);
        write_image(claim + offset, ground->line_words, ground->line_images[symmetry],
                    image + offset);
    }
}

/* Takes one from the slack of each of these lines that is live for the defender and has any. */
static void tighten(const Ground *ground, const Fight *fight, const uint64_t *lines, Zone *zone) {
    const uint64_t *live = lines_within(ground, fight, DEFENDER, MAX_SIDE);
    for (int slack = 0; slack < MOST_SLACK; slack++) {
        const uint64_t *looser = slack + 1 < MOST_SLACK ? zone->tight[slack + 1] : live;
        for (int i = 0; i < ground->line_words; i++) {
            zone->tight[slack][i] |= looser[i] & lines[i];
        }
    }
}

bool claim_applies(const Ground *ground, const Claim *claim, const Fight *fight, Zone *zone) {
    int words = ground->cell_words;
    const uint64_t *cells = claim + ZONE_CELLS * words;
    CellSet extra;
    for (int i = 0; i < words; i++) {
        extra[i] = fight->stones[DEFENDER][i] & ~claim_stones(ground, claim, DEFENDER)[i];
        if ((extra[i] & cells[i]) != 0 || claim[i] != fight->stones[ATTACKER][i]) {
            return false;
        }
    }
    copy_words(zone->cells, cells, words);
    for (int slack = 0; slack < MOST_SLACK; slack++) {
        copy_words(zone->tight[slack], claim + tight_offset(ground, slack), ground->line_words);
    }
    for (Members stone = members_of(extra, words); next_member(&stone);) {
        const uint64_t *lines = lines_through(ground, stone.number);
        if (sets_meet(lines, zone->tight[0], ground->line_words)) {
            return false;
        }
        tighten(ground, fight, lines, zone);
    }
    return true;
}

/* Lets no live line of the defender come within `lacking` - 1 stones of being finished. */
static void keep_lacking(const Ground *ground, const Fight *fight, int lacking, Zone *zone) {
    for (int slack = 0; slack < MOST_SLACK; slack++) {
        copy_words(zone->tight[slack], lines_within(ground, fight, DEFENDER, lacking + slack),
                   ground->line_words);
    }
}

/* A fork wins unless the reply takes one of its three cells, or threatens to finish a line. */
static void close_by_forks(const Ground *ground, const Fight *fight, Forks *forks, Cover *cover) {
    add_cells_of(ground, lines_within(ground, fight, DEFENDER, 2), forks->stoppers);
    keep_members(cover->open, forks->stoppers, ground->cell_words);
    add_members(cover->zone.cells, forks->cells, ground->cell_words);
    keep_lacking(ground, fight, 3, &cover->zone);
    cover->has_threat = true;
}

bool cover_begin(const Ground *ground, const Fight *fight, Cover *cover) {
    if (!is_empty_set(lines_within(ground, fight, DEFENDER, 1), ground->line_words)) {
        return false;
    }
    keep_lacking(ground, fight, 2, &cover->zone);
    int finishers = find_finishers(ground, fight, ATTACKER, cover->zone.cells);
    cover->has_threat = finishers > 0;
    Forks forks;
    if (finishers == 0) {
        vacant_cells(ground, fight, cover->open);
    } else if (finishers == 1) {
        memcpy(cover->open, cover->zone.cells, sizeof(CellSet));
    } else {
        memset(cover->open, 0, sizeof(CellSet));
    }
    if (finishers == 0 && find_forks(ground, fight, ATTACKER, &forks)) {
        close_by_forks(ground, fight, &forks, cover);
    }
    return true;
}

bool cover_add(const Ground *ground, const Fight *fight, const Claim *claim, Cover *cover) {
    Zone zone;
    if (!claim_applies(ground, claim, fight, &zone)) {
        return false;
    }
    int words = ground->line_words;
    LineSet touched = {0};
    bool closes = !cover->has_threat;
    for (Members reply = members_of(cover->open, ground->cell_words); next_member(&reply);) {
        const uint64_t *lines = lines_through(ground, reply.number);
        if (!has_member(claim_stones(ground, claim, DEFENDER), reply.number)) {
            if (has_member(zone.cells, reply.number) || sets_meet(lines, zone.tight[0], words)) {
                continue;
            }
            add_members(touched, lines, words);
        }
        drop_member(cover->open, reply.number);
        closes = true;
    }
    if (closes) {
        tighten(ground, fight, touched, &zone);
        add_members(cover->zone.cells, zone.cells, ground->cell_words);
        for (int slack = 0; slack < MOST_SLACK; slack++) {
            add_members(cover->zone.tight[slack], zone.tight[slack], words);
        }
        cover->has_threat = true;
    }
    return closes;
}
