/* The name by which a certificate's writer knows a set: a hash of its standard form.
 *
 * The checker files a lemma under the standard form of its set, so one lemma serves all the sets of
 * that form. The writer counts on this, and so must choose the very same forms: they are part of
 * the format. Unlike the checker it trusts a hash, since a collision could only get the certificate
 * rejected. */
#ifndef ZAIDIMAS_CODES_CERTIFICATE_FINGERPRINT_H
#define ZAIDIMAS_CODES_CERTIFICATE_FINGERPRINT_H

#include "codes/search/table.h"

typedef struct {
    uint64_t high;
    uint32_t low;
} Fingerprint;

/* `scorers` has the symbols of each of the problem's secrets. */
Fingerprint fingerprint_of(const Problem *problem, const Scorer *scorers, Secrets secrets,
                           int left);

#endif
