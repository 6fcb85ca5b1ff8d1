package dev.deskproof.providers;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;

/**
 * Writes a GGUF model whose next token depends only on the last one, so that it recites a script. Each token is a unit
 * vector, the one layer adds nothing, and the output matrix is the table of what follows what.
 */
final class ToyModel {
    static final String TEXT = "Reading.";
    static final String ARGUMENTS = "{\"path\": \"notes.txt\"}";

    private static final String TEMPLATE = """
            {% for tool in tools or [] %}{{ tool | tojson }}{% endfor %}\
            {% for turn in messages %}<|im_start|>{{ turn.role }}
            {{ turn.content or '' }}{% for call in turn.tool_calls or [] %}<tool_call>
            {"name": "{{ call.function.name }}", "arguments": {{ call.function.arguments | tojson }}}
            </tool_call>{% endfor %}<|im_end|>
            {% endfor %}{% if add_generation_prompt %}<|im_start|>assistant
            {% endif %}""";

    private static final int WIDTH = 320;
    private static final int HIDDEN = 32;
    private static final int ALIGNMENT = 32;
    private static final int END_OF_TURN = 2;
    private static final int U32 = 4;
    private static final int I32 = 5;
    private static final int F32 = 6;
    private static final int STRING = 8;
    private static final int ARRAY = 9;
    private static final int NORMAL = 1;
    private static final int UNKNOWN = 2;
    private static final int CONTROL = 3;
    private static final int BYTE = 6;

    private final ByteBuffer header = buffer(1 << 16);
    private final ByteBuffer weights = buffer(1 << 22);
    private final List<String> tokens =
            new ArrayList<>(List.of("<unk>", "<s>", "<|im_end|>", "<|im_start|>", "\u2581"));
    private final List<Integer> kinds = new ArrayList<>(List.of(UNKNOWN, CONTROL, CONTROL, CONTROL, NORMAL));
    private long keys;
    private long tensors;

    private ToyModel() {}

    /** A model that says {@link #TEXT} and then calls {@code read} with {@link #ARGUMENTS}. */
    static void write(Path file) throws IOException {
        new ToyModel()
                .write(
                        file,
                        List.of(
                                "Read",
                                "ing.",
                                "<tool_call>\n{\"name\": \"read\", ",
                                "\"arguments\": " + ARGUMENTS,
                                "}\n</tool_call>"));
    }

    private void write(Path file, List<String> script) throws IOException {
        for (int value = 0; value < 256; value++) {
            tokens.add("<0x%02X>".formatted(value));
            kinds.add(BYTE);
        }
        int first = tokens.size();
        for (String piece : script) {
            tokens.add(piece.replace(' ', '\u2581'));
            kinds.add(NORMAL);
        }
        header.put("GGUF".getBytes(UTF_8)).putInt(3).putLong(0).putLong(0);
        describe();
        layOut(first);
        header.putLong(8, tensors).putLong(16, keys).position(Math.ceilDiv(header.position(), ALIGNMENT) * ALIGNMENT);
        try (OutputStream out = Files.newOutputStream(file)) {
            out.write(header.array(), header.arrayOffset(), header.position());
            out.write(weights.array(), weights.arrayOffset(), weights.position());
        }
    }

    private void describe() {
        key("general.architecture", STRING).string("llama");
        key("llama.context_length", U32).header.putInt(8192);
        key("llama.embedding_length", U32).header.putInt(WIDTH);
        key("llama.feed_forward_length", U32).header.putInt(HIDDEN);
        key("llama.block_count", U32).header.putInt(1);
        key("llama.attention.head_count", U32).header.putInt(5);
        key("llama.attention.layer_norm_rms_epsilon", F32).header.putFloat(1e-6f);
        key("tokenizer.chat_template", STRING).string(TEMPLATE);
        key("tokenizer.ggml.model", STRING).string("llama");
        key("tokenizer.ggml.eos_token_id", U32).header.putInt(END_OF_TURN);
        key("tokenizer.ggml.tokens", ARRAY).header.putInt(STRING).putLong(tokens.size());
        tokens.forEach(this::string);
        key("tokenizer.ggml.token_type", ARRAY).header.putInt(I32).putLong(kinds.size());
        kinds.forEach(header::putInt);
    }

    private void layOut(int firstOfScript) {
        int count = tokens.size();
        tensor("token_embd", (token, axis) -> token == axis ? 1 : 0, WIDTH, count);
        tensor("output", (next, last) -> next == successor(last, firstOfScript) ? 3 : 0, WIDTH, count);
        for (String norm : List.of("output_norm", "blk.0.attn_norm", "blk.0.ffn_norm")) {
            tensor(norm, (row, column) -> 1, WIDTH);
        }
        for (String part : List.of("q", "k", "v", "output")) {
            tensor("blk.0.attn_" + part, (row, column) -> 0, WIDTH, WIDTH);
        }
        tensor("blk.0.ffn_up", (row, column) -> 0, WIDTH, HIDDEN);
        tensor("blk.0.ffn_gate", (row, column) -> 0, WIDTH, HIDDEN);
        tensor("blk.0.ffn_down", (row, column) -> 0, HIDDEN, WIDTH);
    }

    private int successor(int token, int firstOfScript) {
        return token == tokens.size() - 1 ? END_OF_TURN : Math.max(token + 1, firstOfScript);
    }

    /** The shape is columns and then rows. Every tensor's size here is a multiple of the alignment. */
    private void tensor(String name, IntBinaryOperator cell, int... shape) {
        tensors++;
        string(name + ".weight");
        header.putInt(shape.length);
        IntStream.of(shape).forEach(header::putLong);
        header.putInt(0).putLong(weights.position());
        for (int row = 0; row < (shape.length == 1 ? 1 : shape[1]); row++) {
            for (int column = 0; column < shape[0]; column++) {
                weights.putFloat((float) cell.applyAsInt(row, column));
            }
        }
    }

    private ToyModel key(String name, int type) {
        keys++;
        string(name);
        header.putInt(type);
        return this;
    }

    private void string(String text) {
        byte[] bytes = text.getBytes(UTF_8);
        header.putLong(bytes.length).put(bytes);
    }

    private static ByteBuffer buffer(int size) {
        return ByteBuffer.allocate(size).order(ByteOrder.LITTLE_ENDIAN);
    }
}
