// A starter bot for UCI, on any board. It plays the move that leaves it most steps, less the opponent's.
//
// Try it, with Java 17 or later: amazons match "uci:java bots/UciStarter.java" 2 --board standard

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Scanner;
import java.util.regex.Pattern;

public class UciStarter {
    static final String STANDARD = "3q2q3/10/10/q8q/10/10/Q8Q/10/10/3Q2Q3";
    static final int[][] DIRECTIONS = {{-1, -1}, {-1, 0}, {-1, 1}, {0, -1}, {0, 1}, {1, -1}, {1, 0}, {1, 1}};

    /** Column and row, from 0 at a1. */
    record Square(int x, int y) {
        static Square read(String name) {
            return new Square(name.charAt(0) - 'a', Integer.parseInt(name.substring(1)) - 1);
        }

        String name() {
            return "" + (char) ('a' + x) + (y + 1);
        }
    }

    record Move(Square from, Square to, Square arrow) {
        String name() {
            return from.name() + to.name() + "," + to.name() + arrow.name();
        }
    }

    /** The rows from the bottom. Q is White, q is Black, * is an arrow, and a dot is free. */
    static char[][] rows;
    static char mover;

    static void put(Square square, char cell) {
        rows[square.y][square.x] = cell;
    }

    static char other(char piece) {
        return piece == 'Q' ? 'q' : 'Q';
    }

    static List<Square> amazons(char piece) {
        var found = new ArrayList<Square>();
        for (int y = 0; y < rows.length; y++)
            for (int x = 0; x < rows[y].length; x++)
                if (rows[y][x] == piece) found.add(new Square(x, y));
        return found;
    }

    static List<Square> reach(Square start) {
        var found = new ArrayList<Square>();
        for (int[] way : DIRECTIONS)
            for (int x = start.x + way[0], y = start.y + way[1]; isFree(x, y); x += way[0], y += way[1])
                found.add(new Square(x, y));
        return found;
    }

    static boolean isFree(int x, int y) {
        return y >= 0 && y < rows.length && x >= 0 && x < rows[y].length && rows[y][x] == '.';
    }

    static List<Move> moves() {
        var found = new ArrayList<Move>();
        for (Square from : amazons(mover)) {
            put(from, '.'); // An arrow may land on the square just left, or fly over it.
            for (Square to : reach(from))
                for (Square arrow : reach(to)) found.add(new Move(from, to, arrow));
            put(from, mover);
        }
        return found;
    }

    static void play(Move move) {
        put(move.from, '.');
        put(move.to, mover);
        put(move.arrow, '*');
        mover = other(mover);
    }

    static void takeBack(Move move) {
        mover = other(mover);
        put(move.arrow, '.');
        put(move.to, '.');
        put(move.from, mover);
    }

    /** How good a move is for the side that makes it. This is the place to begin improving. */
    static int score(Move move) {
        play(move);
        int lead = 0;
        for (Square own : amazons(other(mover))) lead += reach(own).size();
        for (Square theirs : amazons(mover)) lead -= reach(theirs).size();
        takeBack(move);
        return lead;
    }

    /** The words are `position startpos` or `position fen BOARD TURN`, and then perhaps `moves d1d7,d7g7` and so on. */
    static void readPosition(String... words) {
        boolean isFen = words[1].equals("fen");
        // A FEN has the rows from the top, with a number for free squares.
        var numbers = Pattern.compile("\\d+").matcher(isFen ? words[2] : STANDARD);
        String[] lines = numbers.replaceAll(run -> ".".repeat(Integer.parseInt(run.group()))).split("/");
        rows = new char[lines.length][];
        for (int y = 0; y < lines.length; y++) rows[y] = lines[lines.length - 1 - y].toCharArray();
        mover = isFen && words[3].equals("b") ? 'q' : 'Q';
        for (String word : words) {
            if (!word.contains(",")) continue;
            String[] names = word.replace(",", "").split("(?=[a-z])");
            play(new Move(Square.read(names[0]), Square.read(names[1]), Square.read(names[3])));
        }
    }

    public static void main(String[] arguments) {
        readPosition("position", "startpos");
        for (var input = new Scanner(System.in); input.hasNextLine(); System.out.flush()) {
            String[] words = input.nextLine().trim().split("\\s+");
            switch (words[0]) {
                case "uci" -> System.out.println("id name Java starter\nuciok");
                case "isready" -> System.out.println("readyok");
                case "position" -> readPosition(words);
                case "go" -> {
                    var best = moves().stream().max(Comparator.comparingInt(UciStarter::score));
                    System.out.println("bestmove " + best.map(Move::name).orElse("(none)"));
                }
                case "quit" -> System.exit(0);
                default -> {}
            }
        }
    }
}
