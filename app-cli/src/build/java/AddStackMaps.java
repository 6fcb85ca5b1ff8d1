import java.io.IOException;
import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassFileVersion;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeTransform;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Rewrites Picocli's classes in a jar from Java 5's to Java 7's format, which adds stack maps and changes no code. The JVM's start-up cache
 * leaves older classes out, and can crash while doing so.
 */
public final class AddStackMaps {
    private AddStackMaps() {}

    public static void main(String[] args) throws IOException {
        Path jar = Path.of(args[0]);
        try (var loader = new URLClassLoader(new URL[] {jar.toUri().toURL()});
                var entries = FileSystems.newFileSystem(jar);
                var files = Files.walk(entries.getPath("/picocli"))) {
            var format = ClassFile.of(
                    ClassFile.StackMapsOption.GENERATE_STACK_MAPS,
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofResourceParsing(loader)));
            ClassTransform asJava7 = (type, part) -> type.with(
                    part instanceof ClassFileVersion ? ClassFileVersion.of(ClassFile.JAVA_7_VERSION, 0) : part);
            for (Path file :
                    files.filter(path -> path.toString().endsWith(".class")).toList()) {
                var type = format.parse(file);
                if (type.majorVersion() < ClassFile.JAVA_7_VERSION) {
                    Files.write(
                            file,
                            format.transformClass(
                                    type,
                                    asJava7.andThen(
                                            ClassTransform.transformingMethodBodies(CodeTransform.ACCEPT_ALL))));
                }
            }
        }
    }
}
