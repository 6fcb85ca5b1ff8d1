package dev.deskproof.tools.proxy;

import java.net.InetAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.util.Arrays;
import java.util.HexFormat;

/** Tells the public internet from this machine and private networks. */
final class Addresses {
    private static final byte[] NAT64_PREFIX = HexFormat.of().parseHex("0064ff9b0000000000000000");

    private Addresses() {}

    static boolean isPublic(InetAddress address) throws SocketException {
        byte[] bytes = address.getAddress();
        return (bytes.length == 4 ? isPublicV4(bytes) : isPublicV6(bytes))
                && NetworkInterface.getByInetAddress(address) == null;
    }

    private static boolean isPublicV4(byte[] bytes) {
        int first = Byte.toUnsignedInt(bytes[0]);
        int second = Byte.toUnsignedInt(bytes[1]);
        return switch (first) {
            case 0, 10, 127 -> false;
            case 100 -> second < 64 || second > 127;
            case 169 -> second != 254;
            case 172 -> second < 16 || second > 31;
            case 192 -> second != 168 && !(second == 0 && bytes[2] == 0);
            case 198 -> second != 18 && second != 19;
            default -> first < 224;
        };
    }

    private static boolean isPublicV6(byte[] bytes) {
        if (Arrays.equals(bytes, 0, 12, NAT64_PREFIX, 0, 12)) {
            return isPublicV4(Arrays.copyOfRange(bytes, 12, 16));
        }
        boolean sixToFour = bytes[0] == 0x20 && bytes[1] == 0x02;
        return sixToFour ? isPublicV4(Arrays.copyOfRange(bytes, 2, 6)) : (bytes[0] & 0xe0) == 0x20;
    }
}
