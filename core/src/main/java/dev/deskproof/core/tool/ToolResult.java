package dev.deskproof.core.tool;

import dev.deskproof.core.model.Image;
import dev.deskproof.core.permission.Grant;
import java.util.List;

/**
 * What a tool tells the model, after anything that it wrote to {@link ToolContext#output}. The run masks secrets in it,
 * sizes it to the model's window and scales its images.
 *
 * @param refusedHosts hosts that the tool could not do without and may not reach; the user is asked about them next
 */
public record ToolResult(String text, List<Image> images, boolean failed, List<Grant> refusedHosts) {
    public ToolResult {
        images = List.copyOf(images);
        refusedHosts = List.copyOf(refusedHosts);
    }

    public static ToolResult of(String text, Image... images) {
        return new ToolResult(text, List.of(images), false, List.of());
    }

    public static ToolResult failure(String text) {
        return new ToolResult(text, List.of(), true, List.of());
    }

    public ToolResult lacking(List<Grant> hosts) {
        return new ToolResult(text, images, failed, hosts);
    }
}
