package dev.deskproof.core.approval;

import dev.deskproof.core.text.ShortIds;

/** Names an approval. */
public record ApprovalId(String value) {
    public static ApprovalId fresh() {
        return new ApprovalId(ShortIds.next('a'));
    }

    @Override
    public String toString() {
        return value;
    }
}
