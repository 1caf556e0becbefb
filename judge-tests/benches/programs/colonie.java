// colonie by its rules, as a student would write it.

import java.util.Arrays;
import java.util.Scanner;

public class Main {
    public static void main(String[] arguments) {
        Scanner input = new Scanner(System.in);
        int size = input.nextInt();
        char[] colony = input.next().toCharArray();
        for (int generation = 0; generation <= size; generation++) {
            char[] following = new char[size];
            for (int cell = 0; cell < size; cell++) {
                char left = colony[(cell + size - 1) % size];
                following[cell] = left == colony[(cell + 1) % size] ? '0' : '1';
            }
            if (Arrays.equals(following, colony)) {
                System.out.println("DA\n" + generation);
                return;
            }
            colony = following;
        }
        System.out.println("NU");
    }
}
