package shop.open;

public record Label(String text) {}
